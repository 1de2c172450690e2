// Takes the input as each of Mascot Capsule's files and as a command list, and draws and exports it with the sample's
// other files.

#include "host/viewer/figure_view.h"
#include "host/viewer/gltf/export.h"
#include "oem/micro3d/render/renderer.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {
namespace {

using namespace micro3d;

const Bytes& sampleFile(size_t index) {
    static const std::vector<Bytes> kFiles{readInput("samples/mascot/resources/robot.mbac"),
                                           readInput("samples/mascot/resources/robot.mtra"),
                                           readInput("samples/mascot/resources/robot.bmp")};
    return kFiles[index];
}

ByteView inputOrSample(ByteView input, size_t index) {
    const Bytes& sample = sampleFile(index);
    return asText(input).starts_with(asText(sample).substr(0, 2)) ? input : sample;
}

void drawAll(ByteView input) {
    Figure figure(readModel(inputOrSample(input, 0)));
    const Actions actions = readActions(inputOrSample(input, 1));
    Texture texture(inputOrSample(input, 2));

    midp::Surface surface(32, 32, kBlack);
    Frame frame(surface, {}, surface.bounds());
    const auto backends = std::make_shared<gfx3d::Backends>();
    Work work;
    Renderer renderer(frame, surface, *backends, work);
    renderer.textures = {&texture, &texture};
    renderer.settings = {.centre = {16, 4},
                         .projection = {Vec2(2), 10, 150},
                         .attributes = 15,
                         .toon = {128, 255, 64},
                         .sphereMap = &texture};
    if (!actions.list.empty()) figure.pose(actions.list.back(), 3 * kOneFrame / 2);
    renderer.add(figure);
    renderer.flush();

    std::vector<int32_t> words(input.size() / sizeof(int32_t) + 1);
    std::copy(input.begin(), input.end() - input.size() % sizeof(int32_t), reinterpret_cast<uint8_t*>(words.data()));
    renderer.run(words);
    renderer.flush();
}

void viewAndExport(ByteView input) {
    const host::FigureFiles files(writeScratchFile("input.mbac", inputOrSample(input, 0)),
                                  writeScratchFile("input.mtra", inputOrSample(input, 1)),
                                  {writeScratchFile("input.bmp", inputOrSample(input, 2))});
    host::FigureView(files).draw(std::chrono::milliseconds(700), 32, 32);
    // Longer actions are allowed, but would take all the time.
    constexpr int kMostFrames = 1000;
    if (std::ranges::all_of(files.actions.list, [](const Action& each) { return each.frameCount <= kMostFrames; }))
        host::figureAsGlb(files);
}

}  // namespace

void tryInput(ByteView input) {
    try {
        drawAll(input);
        if (asText(input).starts_with("MB") || asText(input).starts_with("MT")) viewAndExport(input);
    } catch (const vm::JavaError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    // A perspective, a clip, a lit and textured triangle, a line and a sprite.
    const uint32_t list[] = {0xFE000001, 0x92000000, 1, 99,  700, 0x84000000, 1,    1,          30, 30,
                             0x03013273, 0,          0, 0,   9,   0,          50,   0,          9,  50,
                             0,          1,          1, 0,   0,   9,          0,    0,          9,  0x02010420,
                             0,          0,          9, 5,   5,   200,        0xFF, 0x05011050, 0,  0,
                             20,         9,          9, 100, 0,   0,          9,    9,          0,  0x80000000};
    const auto* bytes = reinterpret_cast<const uint8_t*>(list);
    return {sampleFile(0), sampleFile(1), sampleFile(2), Bytes(bytes, bytes + sizeof list)};
}

}  // namespace softkey::fuzz
