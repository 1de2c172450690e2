#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace softkey {

// An array of zeros that never moves, and takes real memory only where it is touched.
template <class T>
class ZeroedMemory {
public:
    explicit ZeroedMemory(size_t count) : bytes_(sizeof(T[1]) * count) {
        void* mapped =
            mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (mapped == MAP_FAILED) throw std::bad_alloc();
        data_ = static_cast<T*>(mapped);
    }
    ZeroedMemory(const ZeroedMemory&) = delete;
    ZeroedMemory& operator=(const ZeroedMemory&) = delete;
    ~ZeroedMemory() { munmap(data_, bytes_); }

    T* data() const { return data_; }
    T& operator[](size_t index) const { return data_[index]; }

private:
    size_t bytes_;
    T* data_;
};

}  // namespace softkey
