"""Computes on the GPU."""

from ._core import saxpy

__all__ = ["saxpy"]
