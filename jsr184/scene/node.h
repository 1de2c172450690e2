#pragma once

#include "jsr184/scene/object.h"

namespace softkey::m3g {

class Node : public Transformable {
public:
    enum class Target : int32_t { None = 144, Origin, XAxis, YAxis, ZAxis };

    struct Alignment {
        Node* reference = nullptr;
        Target target = Target::None;
    };

    void setMatrix(const Mat4& value) override;
    void setAlphaFactor(float value);
    void setAlignment(Node* zReference, Target zTarget, Node* yReference, Target yTarget);
    // Orients this node and its descendants. `reference` serves those that name none.
    void align(Node* reference, Work& work);

    // From this node's coordinates to the target's; nothing if they are in different trees.
    std::optional<Mat4> transformTo(const Node& target, Work& work) const;
    // A node is within itself.
    bool isWithin(const Node& ancestor) const;
    const Node& root() const;
    // A Group's children, or a SkinnedMesh's skeleton.
    virtual std::span<Node* const> children() const { return {}; }

    Object3D& duplicate(Heap& heap, Work& work) final;
    void trace(Tracer& tracer) override;
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;
    // Checks the tree that a state has put this node in. Until then, its parents may go round in a circle.
    void checkTree(Archive& archive);

    Node* parent = nullptr;
    int32_t scope = -1;
    float alphaFactor = 1;
    bool rendered = true;
    bool pickable = true;
    // Whether a SkinnedMesh above has a bone at or below this node, which may then not be removed.
    bool leadsToBone = false;
    Alignment zAlignment;
    Alignment yAlignment;

protected:
    void checkChild(const Node& child) const;
    void adoptChild(Node& child);
    // Call it once children() no longer has the child.
    void releaseChild(Node& child);
    // A duplicate calls this when its links have been turned to the other duplicates.
    virtual void finishDuplicate() {}

private:
    static constexpr int kUnmeasured = -1;

    int depth() const;
    void measureLoadedBranch(Archive& archive, int depth);
    Mat4 transformToAncestor(const Node* ancestor) const;
    void alignBranch(const Node& common, Work& work);
    Vec3 alignmentVector(const Alignment& alignment, const Node& common, Work& work) const;

    // The levels of the tree below this node. It lets the depth be limited, and so recursion over a tree be safe.
    int height_ = 0;
};

class Group : public Concrete<Group, Node, ObjectType::Group> {
public:
    static constexpr const char* kTypeName = "m3g.Group";

    void addChild(Node& child);
    void removeChild(Node* child);
    std::span<Node* const> children() const final { return children_; }
    void serialize(Archive& archive) override;

protected:
    void traceReferences(Tracer& tracer) override { tracer(children_); }

private:
    std::vector<Node*> children_;
};

}  // namespace softkey::m3g
