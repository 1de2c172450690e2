#include "base/os/memory.h"

#include <malloc.h>
#include <sys/mman.h>

#include <new>

namespace softkey {

void* reservePages(size_t bytes) {
    void* const pages =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    return pages;
}

void releasePages(void* pages, size_t bytes) {
    munmap(pages, bytes);
}

size_t mallocBlockBytes(void* block) {
    return malloc_usable_size(block);
}

size_t allocatedBytes() {
    const struct mallinfo2 figures = mallinfo2();
    return figures.uordblks + figures.hblkhd;
}

}  // namespace softkey
