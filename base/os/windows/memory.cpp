#include "base/os/memory.h"

#include "base/os/windows/win32.h"
// These need Windows' own header first.
#include <malloc.h>
#include <psapi.h>

#include <algorithm>
#include <atomic>
#include <new>

namespace softkey {
namespace {

std::atomic<size_t> reservedBytes;

}  // namespace

// Committed pages count against the paging file, but take real memory only once they are touched.
void* reservePages(size_t bytes) {
    void* const pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!pages) throw std::bad_alloc();
    reservedBytes += bytes;
    return pages;
}

void releasePages(void* pages, size_t bytes) {
    VirtualFree(pages, 0, MEM_RELEASE);
    reservedBytes -= bytes;
}

size_t mallocBlockBytes(void* block) {
    return block ? _msize(block) : 0;
}

size_t allocatedBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage - std::min<size_t>(counters.PagefileUsage, reservedBytes);
}

}  // namespace softkey
