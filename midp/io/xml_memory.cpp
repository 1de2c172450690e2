#include "midp/io/xml_memory.h"

#include <algorithm>
#include <cstdlib>

#include "base/os/memory.h"

namespace softkey::midp::io {
namespace {

// Expat passes nothing of ours to its allocator.
thread_local XmlMemoryLimit* currentXmlLimit = nullptr;

}  // namespace

XmlMemoryLimit::XmlMemoryLimit(size_t bytes) : limit_(bytes) {
    currentXmlLimit = this;
}

XmlMemoryLimit::~XmlMemoryLimit() {
    currentXmlLimit = nullptr;
}

const XML_Memory_Handling_Suite* XmlMemoryLimit::allocator() {
    static constexpr XML_Memory_Handling_Suite kSuite{[](size_t size) { return resize(nullptr, size); }, resize,
                                                      release};
    return &kSuite;
}

void* XmlMemoryLimit::resize(void* block, size_t size) {
    XmlMemoryLimit& self = *currentXmlLimit;
    const size_t others = self.held_ - mallocBlockBytes(block);
    if (size > self.limit_ - std::min(others, self.limit_)) return nullptr;
    void* const resized = std::realloc(block, std::max<size_t>(size, 1));
    if (resized) self.held_ = others + mallocBlockBytes(resized);
    return resized;
}

void XmlMemoryLimit::release(void* block) {
    currentXmlLimit->held_ -= mallocBlockBytes(block);
    std::free(block);
}

}  // namespace softkey::midp::io
