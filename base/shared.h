#pragma once

#include <memory>
#include <utility>

namespace softkey {

// A copy-on-write value. Native objects keep their bulk (pixels, vertices, samples, records) in one, so that a
// checkpoint shares whatever has not changed.
template <class T>
class Shared {
public:
    Shared() : value_(std::make_shared<T>()) {}
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    // For a cache that must know when it is the last owner. While this is held, an edit makes a copy.
    std::shared_ptr<const T> share() const { return value_; }

    // The reference is good until this value is next copied.
    T& edit() {
        if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
        return *value_;
    }

private:
    std::shared_ptr<T> value_;
};

}  // namespace softkey
