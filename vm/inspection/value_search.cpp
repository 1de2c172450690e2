#include "vm/value_search.h"

#include <cmath>
#include <set>
#include <unordered_set>

#include "vm/value_path.h"

namespace softkey::vm {
namespace {

constexpr uint32_t kDeepestPath = 40;

bool passes(ValueSearch::Test test, Value now, double before, double wanted) {
    using Test = ValueSearch::Test;
    const double number = now.number();
    switch (test) {
        case Test::Equals:
            if (!now.isFloating()) return number == wanted;
            return std::abs(number - wanted) < (wanted == std::floor(wanted) ? 1 : 0.1);
        case Test::Changed: return number < before || number > before;
        case Test::Unchanged: return number == before;
        case Test::Increased: return number > before;
        case Test::Decreased: return number < before;
        default: return true;
    }
}

}  // namespace

void ValueSearch::narrow(const Reflection& look, Test test, double wanted) {
    if (hasBegun()) {
        retest(look, test, wanted);
    } else {
        begin(look, test, wanted);
    }
    dropUnusedNodes();
    watched_ = look.watch();
    for (const Node& node : nodes_) watched_->push_back(node.holder.object);
}

void ValueSearch::mapHolders(const Reflection& look) {
    size_t next = nodes_.size();
    std::unordered_set<Ref> seen;
    const auto spread = [&] {
        for (; next < nodes_.size(); ++next) {
            const Node node = nodes_[next];
            if (node.depth == kDeepestPath || (node.holder.isArray() && !node.holder.type->elementClass)) continue;
            for (uint32_t member = 0, count = look.memberCount(node.holder); member < count; ++member) {
                const Ref object = look.member(node.holder, member).read().object();
                if (object == kNull || look.textOf(object) || !seen.insert(object).second) continue;
                nodes_.push_back({look.holderOf(object), static_cast<uint32_t>(next), member, node.depth + 1});
            }
        }
    };
    std::map<std::string_view, const Class*> byName;
    for (const auto& type : look.classes()) {
        if (!type->isLibrary && !type->isArray() && look.hasStatics(*type)) byName[type->name] = type.get();
    }
    for (const auto& [name, type] : byName) nodes_.push_back({{type}});
    std::set<const Class*> anchored;
    for (const Ref anchor : look.anchors()) {
        if (!anchored.insert(look.classOf(anchor)).second) continue;
        seen.insert(anchor);
        nodes_.push_back({look.holderOf(anchor)});
    }
    spread();
}

void ValueSearch::begin(const Reflection& look, Test test, double wanted) {
    mapHolders(look);
    for (uint32_t index = 0; index < nodes_.size(); ++index) {
        const Holder holder = nodes_[index].holder;
        for (uint32_t member = 0, count = look.memberCount(holder); member < count; ++member) {
            if (!isAssignable(look, holder, member)) continue;
            const Value value = look.member(holder, member).read();
            if (test == Test::Equals && !passes(test, value, 0, wanted)) continue;
            isPartial_ = candidates_.size() == kMostCandidates;
            if (isPartial_) return;
            candidates_.push_back({index, member, value.number()});
        }
    }
}

// A node whose path now leads nowhere, or to another class, loses its type.
void ValueSearch::followPaths(const Reflection& look) {
    const std::vector<Ref> anchors = look.anchors();
    for (Node& node : nodes_) {
        Holder now = node.holder;
        if (node.parent != kNoParent) {
            const Holder parent = nodes_[node.parent].holder;
            const bool isThere = parent.type && node.member < look.memberCount(parent);
            now = isThere ? look.holderOf(look.member(parent, node.member).read().object()) : Holder();
        } else if (node.holder.object != kNull) {
            const auto found =
                std::ranges::find(anchors, node.holder.type, [&](Ref each) { return look.classOf(each); });
            now = found == anchors.end() ? Holder() : look.holderOf(*found);
        }
        node.holder = now.type == node.holder.type ? now : Holder();
    }
}

// A game may put a new object at the old path, as when the player dies, or move the old object to a new path, as when
// the first path went through a scratch variable. Both are tried.
void ValueSearch::retest(const Reflection& look, Test test, double wanted) {
    followPaths(look);
    const uint32_t oldNodes = nodes_.size();
    mapHolders(look);
    std::unordered_map<Ref, uint32_t> newNodes;
    for (uint32_t index = oldNodes; index < nodes_.size(); ++index) newNodes[nodes_[index].holder.object] = index;

    std::vector<Candidate> kept;
    const auto tryAt = [&](uint32_t node, const Candidate& candidate) {
        const Holder holder = nodes_[node].holder;
        if (!holder.type || candidate.member >= look.memberCount(holder) || kept.size() == kMostCandidates) return;
        const Value value = look.member(holder, candidate.member).read();
        if (passes(test, value, candidate.number, wanted)) kept.push_back({node, candidate.member, value.number()});
    };
    for (const Candidate& candidate : candidates_) tryAt(candidate.node, candidate);
    for (const Candidate& candidate : candidates_) {
        const Ref object = (*watched_)[candidate.node];
        if (object == kNull || object == nodes_[candidate.node].holder.object) continue;
        if (const auto moved = newNodes.find(object); moved != newNodes.end()) tryAt(moved->second, candidate);
    }

    const auto placeOf = [this](const Candidate& each) {
        const Holder& holder = nodes_[each.node].holder;
        return std::tuple(holder.type->id, holder.object, each.member);
    };
    std::ranges::stable_sort(kept, {}, placeOf);
    const auto isSamePlace = [&](const Candidate& a, const Candidate& b) { return placeOf(a) == placeOf(b); };
    kept.erase(std::unique(kept.begin(), kept.end(), isSamePlace), kept.end());
    candidates_ = std::move(kept);
}

void ValueSearch::dropUnusedNodes() {
    std::vector<bool> isUsed(nodes_.size());
    for (const Candidate& candidate : candidates_) {
        for (uint32_t node = candidate.node; node != kNoParent && !isUsed[node]; node = nodes_[node].parent) {
            isUsed[node] = true;
        }
    }
    std::vector<uint32_t> renumbered(nodes_.size());
    std::vector<Node> used;
    for (size_t index = 0; index < nodes_.size(); ++index) {
        if (!isUsed[index]) continue;
        renumbered[index] = used.size();
        Node& node = used.emplace_back(nodes_[index]);
        if (node.parent != kNoParent) node.parent = renumbered[node.parent];
    }
    nodes_ = std::move(used);
    for (Candidate& candidate : candidates_) candidate.node = renumbered[candidate.node];
}

std::vector<ValueSearch::Match> ValueSearch::matches(const Reflection& look, size_t most) const {
    const auto rankOf = [this](const Candidate& each) {
        const Node& node = nodes_[each.node];
        return std::tuple(node.holder.isArray(), node.depth, each.node, each.member);
    };
    std::vector<Candidate> best(std::min(most, count()));
    std::partial_sort_copy(candidates_.begin(), candidates_.end(), best.begin(), best.end(),
                           [&](const Candidate& a, const Candidate& b) { return rankOf(a) < rankOf(b); });
    std::vector<Match> found;
    for (const Candidate& candidate : best) {
        const Node* node = &nodes_[candidate.node];
        std::string path = pathStepOf(look, node->holder, candidate.member);
        for (; node->parent != kNoParent; node = &nodes_[node->parent]) {
            path.insert(0, pathStepOf(look, nodes_[node->parent].holder, node->member));
        }
        found.push_back({pathRootOf(node->holder) + path, candidate.number});
    }
    return found;
}

}  // namespace softkey::vm
