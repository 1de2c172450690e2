#include "gfx3d/software/rasteriser.h"

#include <list>
#include <mutex>
#include "gfx3d/software/clipping.h"
#include "gfx3d/software/fill.h"
#include "gfx3d/software/vertex_stage.h"

namespace softkey::gfx3d {
namespace {

enum class Side { Front, Back };

// Takes the triangles of one draw as far as the screen.
class TriangleAssembler {
public:
    TriangleAssembler(const DrawCommand& draw, const Target& target, VertexStage::Storage& storage)
        : draw_(draw), target_(target), vertices_(draw, storage) {}

    void drawTriangle(std::span<const uint16_t, 3> indices) {
        const Corners corners{&vertices_.at(indices[0]), &vertices_.at(indices[1]), &vertices_.at(indices[2])};
        const auto& [a, b, c] = corners;
        if (a->planesCrossed & b->planesCrossed & c->planesCrossed) return;
        if (const uint32_t planes = a->planesCrossed | b->planesCrossed | c->planesCrossed) {
            for (const uint16_t index : indices) vertices_.needVaryings(index);
            drawClipped(corners, planes);
        } else if (const auto side = sideShown(corners)) {
            for (const uint16_t index : indices) vertices_.needVaryings(index);
            fill(corners, *side, *c);
        }
    }

private:
    void drawClipped(const Corners& corners, uint32_t planes) {
        polygon_.assign({*corners[0], *corners[1], *corners[2]});
        clipPolygon(polygon_, planes);
        for (Vertex& vertex : polygon_) vertex.point = vertices_.project(vertex.clipPosition);
        for (size_t last = 2; last < polygon_.size(); ++last) {
            const Corners piece{polygon_.data(), &polygon_[last - 1], &polygon_[last]};
            if (const auto side = sideShown(piece)) fill(piece, *side, *corners[2]);
        }
    }

    // Gives nothing if the triangle is culled, or clearly covers no pixel.
    [[gnu::always_inline]] std::optional<Side> sideShown(const Corners& corners) const {
        const ScreenPoint& a = corners[0]->point;
        const ScreenPoint& b = corners[1]->point;
        const ScreenPoint& c = corners[2]->point;
        const int64_t area = signedArea(a, b, c);
        const bool isFront = (area > 0) == (draw_.polygons.winding == Polygons::Winding::Clockwise);
        const auto culledIf = isFront ? Polygons::Culling::Front : Polygons::Culling::Back;
        if (area == 0 || draw_.polygons.culling == culledIf) return std::nullopt;

        const auto spansPixels = [](int32_t p, int32_t q, int32_t r, Coordinate first, Coordinate end) {
            return std::max<Coordinate>(firstPixelFrom(std::min(std::min(p, q), r)), first) <
                   std::min<Coordinate>(firstPixelFrom(std::max(std::max(p, q), r)), end);
        };
        const Rect& scissor = draw_.scissor;
        if (!spansPixels(a.x, b.x, c.x, scissor.x, scissor.right())) return std::nullopt;
        if (!spansPixels(a.y, b.y, c.y, scissor.y, scissor.bottom())) return std::nullopt;
        // Only a position that is not finite, or is at the very eye, gets this far without a positive w.
        if (!(a.inverseW > 0 && b.inverseW > 0 && c.inverseW > 0)) return std::nullopt;
        return isFront ? Side::Front : Side::Back;
    }

    // Flat shading takes its colour from `last`, which clipping may have cut off.
    void fill(const Corners& corners, Side side, const Vertex& last) const {
        const Triangle triangle(corners);
        const auto colorAt = [&](int corner) {
            const bool flat = draw_.polygons.shading == Polygons::Shading::Flat;
            const Varyings& varyings = flat ? last.varyings : triangle.corners()[corner]->varyings;
            return side == Side::Front ? varyings.frontColor : varyings.backColor;
        };
        fillTriangle(triangle, {colorAt(0), colorAt(1), colorAt(2)}, draw_, target_);
    }

    const DrawCommand& draw_;
    const Target& target_;
    VertexStage vertices_;
    std::vector<Vertex> polygon_;
};

// Room for vertices, which is kept from call to call. It is not thread_local, because MinGW frees a thread's variables
// before it runs their destructors.
class BorrowedStorage {
public:
    BorrowedStorage() {
        const std::lock_guard lock(mutex);
        if (spare.empty()) spare.emplace_back();
        held_.splice(held_.end(), spare, spare.begin());
    }
    BorrowedStorage(const BorrowedStorage&) = delete;
    BorrowedStorage& operator=(const BorrowedStorage&) = delete;
    ~BorrowedStorage() {
        const std::lock_guard lock(mutex);
        spare.splice(spare.begin(), held_);
    }

    VertexStage::Storage& get() { return held_.front(); }

private:
    static inline std::mutex mutex;
    static inline std::list<VertexStage::Storage> spare;
    std::list<VertexStage::Storage> held_;
};

}  // namespace

void rasterise(std::span<const Command> commands, Target target) {
    BorrowedStorage borrowed;
    VertexStage::Storage& storage = borrowed.get();
    for (const Command& command : commands) {
        if (const auto* clear = std::get_if<ClearCommand>(&command)) {
            target.clear(*clear);
            continue;
        }
        const auto& draw = std::get<DrawCommand>(command);
        const auto indices = draw.indices();
        target.prepareDepth();
        TriangleAssembler assembler(draw, target, storage);
        for (size_t i = 0; i < indices.size(); i += 3) assembler.drawTriangle(indices.subspan(i).first<3>());
    }
}

}  // namespace softkey::gfx3d
