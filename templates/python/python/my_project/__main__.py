"""`python -m my_project` shows that the GPU computes."""

from . import saxpy

print(saxpy(2, [1, 2, 3], [10, 20, 30]))
