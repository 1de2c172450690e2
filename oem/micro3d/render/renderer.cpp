#include "oem/micro3d/render/renderer.h"

#include "oem/micro3d/render/figures.h"

namespace softkey::micro3d {
namespace {

constexpr uint32_t kListVersion = 0xFE000001;

// The top byte of a command's first word.
enum class Opcode : uint8_t {
    End = 0x80,
    Skip,
    Flush,
    Attributes,
    Clip,
    Centre,
    TextureIndex,
    ViewIndex,
    Scale = 0x90,
    ParallelSize,
    PerspectiveAngle,
    PerspectiveSize,
    AmbientLight = 0xA0,
    DirectionalLight,
    Toon = 0xAF,
};

Opcode opcodeOf(uint32_t word) {
    return static_cast<Opcode>(word >> 24);
}

Words takeWords(Words& rest, size_t count) {
    if (rest.size() < count) throw vm::IllegalArgumentError("the list ends inside a command");
    const Words taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
}

Vec2 takePair(Words& rest) {
    const Words words = takeWords(rest, 2);
    return {words[0], words[1]};
}

float intensityOf(int32_t word) {
    return static_cast<float>(std::max(word, 0)) / kOne;
}

// The pixels for each unit when a window of this size fills the target. A side of zero gives one for one.
Vec2 scaleToFill(Vec2 target, Vec2 window) {
    return {window.x == 0 ? 1 : target.x / window.x, window.y == 0 ? 1 : target.y / window.y};
}

}  // namespace

void Renderer::add(const Figure& figure) {
    addFigure(shapes_, figure, textures);
}

void Renderer::add(const PrimitiveCommand& command, const PrimitiveData& data) {
    addPrimitives(shapes_, command, data, textureIndex_ < textures.size() ? textures[textureIndex_] : nullptr);
}

void Renderer::run(Words commandList) {
    if (commandList.empty() || static_cast<uint32_t>(commandList[0]) != kListVersion) {
        throw vm::IllegalArgumentError("a list must begin with COMMAND_LIST_VERSION_1_0");
    }
    for (Words rest = commandList.subspan(1); !rest.empty() && opcodeOf(rest[0]) != Opcode::End;) {
        work_.spend(Work::kPerWord, 4);
        const int32_t word = takeWords(rest, 1)[0];
        runCommand(word, rest);
    }
}

// A setting that is out of range is ignored, where the method of the same name would throw.
void Renderer::runCommand(int32_t word, Words& rest) {
    const uint32_t operand = word & 0xFFFFFF;
    switch (opcodeOf(word)) {
        case Opcode::Skip: takeWords(rest, operand); break;
        case Opcode::Flush: flush(); break;
        case Opcode::Attributes: settings.attributes = operand; break;
        case Opcode::Clip: {
            const Words edges = takeWords(rest, 4);
            frame_.setClip({edges[0], edges[1], Coordinate{edges[2]} - edges[0], Coordinate{edges[3]} - edges[1]});
            break;
        }
        case Opcode::Centre: settings.centre = frame_.origin() + offset + takePair(rest); break;
        case Opcode::TextureIndex: textureIndex_ = operand; break;
        case Opcode::ViewIndex:
            if (operand >= viewMatrices.size() / kMatrixSize) throw vm::IllegalArgumentError("there is no such matrix");
            settings.view = matrixFrom(viewMatrices.subspan(operand * kMatrixSize).first<kMatrixSize>());
            break;
        case Opcode::Scale: settings.projection = {takePair(rest) / float{kOne}}; break;
        case Opcode::ParallelSize: {
            const Vec2 size = takePair(rest);
            if (size.x >= 0 && size.y >= 0) settings.projection = {scaleToFill(frame_.size(), size)};
            break;
        }
        case Opcode::PerspectiveAngle: {
            const Words words = takeWords(rest, 3);
            if (words[2] <= 0 || words[2] >= kOne / 2) break;
            const Vec2 edge = directionAt(words[2] / 2.0);
            setPerspective(words[0], words[1], Vec2(frame_.size().x / 2 * edge.x / edge.y));
            break;
        }
        case Opcode::PerspectiveSize: {
            const Words planes = takeWords(rest, 2);
            const Vec2 size = takePair(rest) / float{kOne};
            if (size.x < 0 || size.y < 0) break;
            setPerspective(planes[0], planes[1], scaleToFill(frame_.size(), size) * static_cast<float>(planes[0]));
            break;
        }
        case Opcode::AmbientLight: settings.light.ambient = intensityOf(takeWords(rest, 1)[0]); break;
        case Opcode::DirectionalLight: {
            const Words words = takeWords(rest, 4);
            settings.light.direction = unitOf({words[0], words[1], words[2]});
            settings.light.directional = intensityOf(words[3]);
            break;
        }
        case Opcode::Toon: {
            const Words words = takeWords(rest, 3);
            if (std::ranges::any_of(words, [](uint32_t level) { return level > UINT8_MAX; })) break;
            const Vec3 levels(words[0], words[1], words[2]);
            settings.toon = {levels[0], levels[1], levels[2]};
            break;
        }
        default:
            const PrimitiveCommand command(word, static_cast<int32_t>(operand >> 16));
            add(command, {takeWords(rest, command.positionWords()), takeWords(rest, command.normalWords()),
                          takeWords(rest, command.textureWords()), takeWords(rest, command.colorWords())});
    }
}

void Renderer::setPerspective(int32_t near, int32_t far, Vec2 scale) {
    if (near < 1 || near >= far || far > INT16_MAX) return;
    settings.projection = {scale, static_cast<float>(near), static_cast<float>(far)};
}

}  // namespace softkey::micro3d
