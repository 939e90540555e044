// product (rows x columns) = a (rows x depth) times the transpose of b (columns x depth),
// row-major.
#pragma once

#include <cuda_fp16.h>

constexpr int rows = 64;
constexpr int columns = 8;
constexpr int depth = 16;

struct Tile {
  __half a[rows][depth];
  __half b[columns][depth];
  float product[rows][columns];
};

void multiply_with_wgmma(Tile* tile);
