#pragma once

// How states hold what the 3D APIs have in common.

#include <glm/gtc/quaternion.hpp>
#include <map>

#include "base/archive/pictures.h"
#include "gfx3d/commands.h"
#include "vm/native/java_error.h"

namespace softkey {

// A vector is a list of floats, and so is a matrix, column by column.
template <class T>
requires std::is_same_v<typename T::value_type, float> && requires {
    T::length();
}
void serialize(Archive& archive, T& value) {
    auto numbers = std::bit_cast<std::array<float, sizeof(T) / sizeof(float)>>(value);
    archive.value(numbers);
    value = std::bit_cast<T>(numbers);
}

// The order in memory depends on how glm was configured.
inline void serialize(Archive& archive, glm::quat& value) {
    std::array numbers{value.x, value.y, value.z, value.w};
    archive.value(numbers);
    value = glm::quat(numbers[3], numbers[0], numbers[1], numbers[2]);
}

}  // namespace softkey

namespace softkey::gfx3d {

// Runs code that enforces an API's rules, and refuses the state where a game would get an exception.
template <class Body>
void checkRules(Archive& archive, const Body& body) {
    try {
        body();
    } catch (const vm::JavaError& error) {
        archive.refuse(error.what());
    }
}

// It lets NaN through, which animation can put in any float.
void serializeWithin(Archive& archive, const char* tag, float& field, float least, float most);

void serialize(Archive& archive, Compositing& compositing);
void serialize(Archive& archive, Polygons& polygons);
void serialize(Archive& archive, Texturing& texturing);
void serialize(Archive& archive, Fogging& fog);

// Serialises the commands of one frame, and checks all that the back ends rely on. What several of them share is
// numbered, and stored with the first.
class CommandSerializer {
public:
    CommandSerializer(Archive& archive, const FrameFormat& format)
        : archive_(archive), bounds_{0, 0, format.area.width, format.area.height} {}

    void operator()(Command& command);

private:
    template <class Holder>
    struct Pool {
        std::vector<Holder> items;
        std::map<const void*, size_t> numbers;
    };

    template <class Holder, class Content>
    void pooled(const char* tag, Pool<Holder>& pool, Holder& holder, const Content& content);
    void scissor(Rect& scissor);
    void clear(ClearCommand& clear);
    void draw(DrawCommand& draw);
    void triangles(DrawCommand& draw);
    void attribute(Attribute& attribute, int32_t highestIndex);
    void lighting(DrawCommand::Lighting& lighting);
    void texture(DrawCommand::Texture& texture);

    Archive& archive_;
    Rect bounds_;
    Pool<Shared<TriangleIndices>> indices_;
    Pool<Shared<VertexValues>> stored_;
    Pool<std::shared_ptr<const std::vector<Vec4>>> computed_;
    Pool<std::shared_ptr<const LightSet>> lights_;
    Pool<Shared<Bitmap>> bitmaps_;
    std::map<const Bitmap*, std::shared_ptr<const Mipmaps>> mipmaps_;
};

}  // namespace softkey::gfx3d
