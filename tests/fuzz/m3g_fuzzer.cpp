// Loads the input as an .m3g file, then animates, draws, picks, duplicates, writes, describes and exports it. Checksums
// are put right first.

#include <zlib.h>

#include <cstring>

#include "host/viewer/gltf/export.h"
#include "host/viewer/model_view.h"
#include "host/viewer/viewer.h"
#include "jsr184/file/format.h"
#include "jsr184/file/writer.h"
#include "jsr184/scene/picking.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {
namespace {

Bytes withRightChecksums(ByteView input) {
    Bytes file(input.begin(), input.end());
    for (size_t at = m3g::kFileIdentifier.size(); at + m3g::kSectionOverhead <= file.size();) {
        uint32_t length = 0;
        std::memcpy(&length, &file[at + 1], sizeof length);
        if (length < m3g::kSectionOverhead || length > file.size() - at) break;
        const uint32_t checksum = adler32_z(1, &file[at], length - sizeof checksum);
        at += length;
        std::memcpy(&file[at - sizeof checksum], &checksum, sizeof checksum);
    }
    return file;
}

void useAsAGameWould(host::Model& model) {
    m3g::Work work;
    for (m3g::Object3D* root : model.file.roots) {
        root->find(7, work);
        auto* group = dynamic_cast<m3g::Group*>(&root->duplicate(model.heap, work));
        if (group) m3g::pick(*group, -1, {0.1F, 0.1F, 50}, {0, 0, -1}, work);
        const auto* world = dynamic_cast<m3g::World*>(group);
        if (world && world->activeCamera) m3g::pick(*group, -1, {0.5F, 0.5F}, *world->activeCamera, work);
    }
}

}  // namespace

void tryInput(ByteView input) {
    using namespace std::chrono_literals;
    try {
        const std::string path = writeScratchFile("input.m3g", withRightChecksums(input));
        host::Model model(path);
        host::describeModel(path, false);
        host::ModelView view(model, false);
        view.draw(0ms, 32, 32);
        view.nextCamera();
        view.draw(700ms, 32, 32);
        m3g::writeFile(model.file.roots, {.compress = false});
        useAsAGameWould(model);
        host::sceneAsGlb(model);
    } catch (const vm::JavaError&) {
        return;
    } catch (const FileError&) {
        return;
    }
}

// Unpacked, so that a changed byte changes an object.
std::vector<Bytes> seeds() {
    std::vector<Bytes> files = filesIn("samples/gallery/resources", ".m3g");
    files.push_back(readInput("samples/racer/resources/car.m3g"));
    for (Bytes& file : files) {
        file = m3g::writeFile(host::Model(writeScratchFile("seed.m3g", file)).file.roots, {.compress = false});
    }
    return files;
}

}  // namespace softkey::fuzz
