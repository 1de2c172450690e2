#pragma once

// Lets a native object's serialize() take its links, to Java objects and to other native objects, as ordinary fields.
// A loaded link is null or points at an object of the right type, which may not have been loaded yet. So whatever
// looks into another object belongs in checkLinks() or afterLoading().

#include "base/archive/archive.h"
#include "vm/native/native_object.h"

namespace softkey::vm {

// The context of an Archive that holds a phone.
class Links : public Archive::Context {
public:
    static Links& of(Archive& archive) { return static_cast<Links&>(*archive.context); }

    virtual Vm& vm() = 0;
    virtual void serialize(Archive& archive, Ref& object) = 0;
    virtual NativeObject* serialize(Archive& archive, NativeObject* object) = 0;
};

inline void serialize(Archive& archive, Ref& object) {
    Links::of(archive).serialize(archive, object);
}

template <std::derived_from<NativeObject> T>
void serialize(Archive& archive, T*& link) {
    NativeObject* object = Links::of(archive).serialize(archive, link);
    link = dynamic_cast<T*>(object);
    archive.require(link || !object, "it links to an object of the wrong type");
}

}  // namespace softkey::vm
