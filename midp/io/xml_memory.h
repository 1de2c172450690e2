#pragma once

// Expat declares its expansion limits only to those who say that it has DTD support.
#define XML_DTD
#include <expat.h>

#include <cstddef>

namespace softkey::midp::io {

// Limits what the Expat parsers of this thread hold while it lives. Namespaces let one small tag need gigabytes.
class XmlMemoryLimit {
public:
    explicit XmlMemoryLimit(size_t bytes);
    XmlMemoryLimit(const XmlMemoryLimit&) = delete;
    XmlMemoryLimit& operator=(const XmlMemoryLimit&) = delete;
    ~XmlMemoryLimit();

    // For parsers that are made and freed within this object's life.
    static const XML_Memory_Handling_Suite* allocator();

private:
    static void* resize(void* block, size_t size);
    static void release(void* block);

    size_t limit_;
    size_t held_ = 0;
};

}  // namespace softkey::midp::io
