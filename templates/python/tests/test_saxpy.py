import unittest

from my_project import saxpy


class SaxpyTest(unittest.TestCase):
    def test_values(self):
        x = [float(i) for i in range(1000)]
        self.assertEqual(saxpy(2, x, [1.0] * len(x)), [2 * value + 1 for value in x])

    def test_sizes_must_agree(self):
        with self.assertRaises(ValueError):
            saxpy(2, [1.0], [1.0, 2.0])
