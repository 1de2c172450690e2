#pragma once

#include "base/os/memory.h"

namespace softkey {

// An array of zeros that never moves, and takes real memory only where it is touched.
template <class T>
class ZeroedMemory {
public:
    explicit ZeroedMemory(size_t count) : bytes_(sizeof(T[1]) * count), data_(static_cast<T*>(reservePages(bytes_))) {}
    ZeroedMemory(const ZeroedMemory&) = delete;
    ZeroedMemory& operator=(const ZeroedMemory&) = delete;
    ~ZeroedMemory() { releasePages(data_, bytes_); }

    T* data() const { return data_; }
    T& operator[](size_t index) const { return data_[index]; }

private:
    size_t bytes_;
    T* data_;
};

}  // namespace softkey
