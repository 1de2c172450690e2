#pragma once

#include "vm/reflection.h"

namespace softkey::vm {

// Finds where a game keeps a number, by keeping those of all its numbers that change as that one is seen to. It serves
// one VM, and holds across collections and restores.
class ValueSearch {
public:
    static constexpr size_t kMostCandidates = 8 << 20;

    enum class Test { Any, Equals, Changed, Unchanged, Increased, Decreased };
    struct Match {
        // As vm/value_path.h describes.
        std::string path;
        // When it was last tested.
        double number;
    };

    // The first call takes every number that a path leads to, and can only test for Any and Equals. A float equals the
    // number that it would be shown as, rounded in either way.
    void narrow(const Reflection& look, Test test, double wanted = 0);

    bool hasBegun() const { return watched_ != nullptr; }
    // Whether the game had more numbers than could be taken.
    bool isPartial() const { return isPartial_; }
    size_t count() const { return candidates_.size(); }
    // Fields come before elements, and shorter paths before longer.
    std::vector<Match> matches(const Reflection& look, size_t most) const;

private:
    static constexpr uint32_t kNoParent = UINT32_MAX;

    // A holder, and the last step of a path to it. Its object is as of the last test. Parents come first.
    struct Node {
        Holder holder;
        uint32_t parent = kNoParent;
        uint32_t member = 0;
        uint32_t depth = 0;
    };
    struct Candidate {
        uint32_t node;
        uint32_t member;
        double number;
    };

    // Appends a node for each holder that a path leads to, by the shortest.
    void mapHolders(const Reflection& look);
    void begin(const Reflection& look, Test test, double wanted);
    void followPaths(const Reflection& look);
    void retest(const Reflection& look, Test test, double wanted);
    void dropUnusedNodes();

    std::vector<Node> nodes_;
    // The object that each node had, wherever it has gone.
    WatchList watched_;
    std::vector<Candidate> candidates_;
    bool isPartial_ = false;
};

}  // namespace softkey::vm
