# What packing costs when a program starts: the time of its first Thrust sorts, which load their code.
# It needs a GPU, and nvcc 12.8 or newer. Run it with -DSUITES=start.

run("${CUDA_ARCH}" flags --format gencode portable)
set(nvcc "nvcc ${stdout} --threads=8 -O3 '${CMAKE_CURRENT_LIST_DIR}/sorts.cu'")
file(
  WRITE "${WORK}/make.sh"
  "${nvcc} -o plain &\n${nvcc} -o zstd --compress-mode=size &\n"
  "${nvcc} -o LZ4 --compress-mode=speed -Xfatbin=-compress-all &\nwait\n"
)
run(sh make.sh)
foreach(round RANGE 1 ${RUNS})
  foreach(packing IN ITEMS plain LZ4 zstd)
    run(./${packing})
    string(REPLACE " " ";" times "${stdout}")
    list(POP_FRONT times context sorts)
    note_time("${packing}, starting CUDA" ${context})
    note_time("${packing}, the first sorts" ${sorts})
  endforeach()
endforeach()
