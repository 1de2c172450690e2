#pragma once

#include <cstddef>

namespace softkey {

// Zeros that take real memory only where they are touched. Throws std::bad_alloc.
void* reservePages(size_t bytes);
void releasePages(void* pages, size_t bytes);

// The room in a block from malloc, which may be more than was asked for. It is 0 for null.
size_t mallocBlockBytes(void* block);
// All that this process has from malloc, which on Windows is an estimate. A sanitizer's allocator does not say.
size_t allocatedBytes();

}  // namespace softkey
