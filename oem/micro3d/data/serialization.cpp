// How states hold figures, action tables and textures. The first two are held as their files, which are small and whose
// readers know the rules. What has been disposed of is empty.

#include "gfx3d/serialization.h"

#include "oem/micro3d/data/figure.h"
#include "oem/micro3d/data/texture.h"

namespace softkey::micro3d {
namespace {

template <class Content>
void serializeAsFile(Archive& archive, Shared<Content>& content, Content (*read)(ByteView)) {
    Bytes file = content->file;
    archive("file", file);
    if (!archive.isLoading() || file.empty()) return;
    gfx3d::checkRules(archive, [&] { content = Shared(read(file)); });
    archive.reserve(content->bytes());
}

}  // namespace

void Figure::serialize(Archive& archive) {
    serializeAsFile(archive, model, readModel);
    archive.bulk("pose", bones);
    archive("patterns", patterns);
    archive.require(bones.size() == model->bones.size(), "its pose does not have a matrix for each bone");
}

void ActionTable::serialize(Archive& archive) {
    serializeAsFile(archive, actions, readActions);
}

void Texture::serialize(Archive& archive) {
    archive("bitmap", keyed);
    archive.require(std::max(keyed->width, keyed->height) <= kMaxSide, "it is too large");
    if (!archive.isLoading() || keyed->pixels.empty()) return;
    const Texture whole(*keyed);
    archive.reserve(whole.extraBytes());
    keyed = whole.keyed;
    opaque = whole.opaque;
}

}  // namespace softkey::micro3d
