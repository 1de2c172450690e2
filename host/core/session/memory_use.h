#pragma once

#include <malloc.h>

namespace softkey::host {

// What this process has allocated. Checkpoints share their bulk with the phones and with each other, so only the
// allocator knows what they hold between them. A sanitizer's allocator does not say.
inline size_t allocatedBytes() {
    const struct mallinfo2 figures = mallinfo2();
    return figures.uordblks + figures.hblkhd;
}

}  // namespace softkey::host
