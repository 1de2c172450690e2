#include "jsr184/scene/node.h"

#include <unordered_map>

namespace softkey::m3g {
namespace {

// Turns links to the original nodes of a branch into links to their duplicates.
class DuplicateLinker final : public Tracer {
public:
    std::unordered_map<vm::NativeObject*, vm::NativeObject*> duplicates;

private:
    void visit(vm::Ref& /*object*/) override {}
    vm::NativeObject* visit(vm::NativeObject* object) override {
        const auto found = duplicates.find(object);
        return found == duplicates.end() ? object : found->second;
    }
};

}  // namespace

void Node::setMatrix(const Mat4& value) {
    // Games and exporters that invert matrices themselves leave rounding errors in the bottom row.
    constexpr Vec4 kBottomRow{0, 0, 0, 1};
    Mat4 rows = glm::transpose(value);
    require(glm::distance(rows[3], kBottomRow) < 1e-5F, "the bottom row of a node's matrix must be 0 0 0 1");
    rows[3] = kBottomRow;
    Transformable::setMatrix(glm::transpose(rows));
}

void Node::setAlphaFactor(float value) {
    require(!(value < 0 || value > 1), "the alpha factor is outside 0 to 1");
    alphaFactor = value;
}

void Node::trace(Tracer& tracer) {
    Object3D::trace(tracer);
    tracer(parent, zAlignment.reference, yAlignment.reference);
}

int Node::depth() const {
    int levels = 0;
    for (const Node* node = parent; node; node = node->parent) ++levels;
    return levels;
}

const Node& Node::root() const {
    const Node* node = this;
    while (node->parent) node = node->parent;
    return *node;
}

bool Node::isWithin(const Node& ancestor) const {
    const Node* node = this;
    while (node && node != &ancestor) node = node->parent;
    return node != nullptr;
}

Mat4 Node::transformToAncestor(const Node* ancestor) const {
    if (this == ancestor) return kIdentity;
    Mat4 result = composite();
    for (const Node* node = parent; node != ancestor; node = node->parent) result = node->composite() * result;
    return result;
}

std::optional<Mat4> Node::transformTo(const Node& target, Work& work) const {
    const Node* mine = this;
    const Node* theirs = &target;
    int myDepth = depth();
    int theirDepth = target.depth();
    work.addObjects(myDepth + theirDepth);
    for (; myDepth > theirDepth; --myDepth) mine = mine->parent;
    for (; theirDepth > myDepth; --theirDepth) theirs = theirs->parent;
    while (mine != theirs) {
        mine = mine->parent;
        theirs = theirs->parent;
    }
    if (!mine) return std::nullopt;
    const Mat4 upward = transformToAncestor(mine);
    return mine == &target ? upward : inverse(target.transformToAncestor(mine)) * upward;
}

Object3D& Node::duplicate(Heap& heap, Work& work) {
    DuplicateLinker linker;
    std::vector<Node*> nodes{this};
    // A forged handle can reach anything on the heap, so no copy goes there unless all can, and be linked up.
    std::vector<std::unique_ptr<NativeObject>> copies;
    uint64_t bytes = 0;
    for (size_t i = 0; i < nodes.size(); ++i) {
        Node* original = nodes[i];
        nodes.insert(nodes.end(), original->children().begin(), original->children().end());
        nodes[i] = &static_cast<Node&>(*copies.emplace_back(original->paidClone(work)));
        linker.duplicates[original] = nodes[i];
        bytes += Heap::kTypicalObjectBytes + original->extraBytes();
        heap.requireRoom(bytes);
    }
    for (auto& copy : copies) heap.adopt(std::move(copy));
    for (Node* node : nodes) {
        node->trace(linker);
        node->leadsToBone = false;
    }
    nodes.front()->parent = nullptr;
    for (Node* node : nodes) node->finishDuplicate();
    return *nodes.front();
}

void Node::checkChild(const Node& child) const {
    require(child.type() != ObjectType::World, "a World cannot be a child");
    require(!child.parent, "the node already has a parent");
    require(!isWithin(child), "the node would be its own ancestor");
    requireWithinLimit(depth() + child.height_ + 1 < kMaxSceneDepth, "a scene may be 512 nodes deep");
}

void Node::adoptChild(Node& child) {
    checkChild(child);
    child.parent = this;
    for (Node* node = &child; node->parent && node->parent->height_ <= node->height_; node = node->parent) {
        node->parent->height_ = node->height_ + 1;
    }
}

void Node::releaseChild(Node& child) {
    child.parent = nullptr;
    for (Node* node = this; node; node = node->parent) {
        int height = 0;
        for (const Node* each : node->children()) {
            height = std::max(height, each->height_ + 1);
            if (height == node->height_) return;
        }
        node->height_ = height;
    }
}

void Group::addChild(Node& child) {
    if (child.parent == this) return;
    adoptChild(child);
    children_.push_back(&child);
}

void Group::removeChild(Node* child) {
    if (!child || child->parent != this) return;
    require(!child->leadsToBone, "a SkinnedMesh has a bone in that branch");
    std::erase(children_, child);
    releaseChild(*child);
}

}  // namespace softkey::m3g
