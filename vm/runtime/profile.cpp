#include "vm/profile.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "vm/classfile/java_names.h"
#include "vm/runtime/class.h"

namespace softkey::vm {

uint32_t Profile::nodeFor(uint32_t caller, const Method& method) {
    constexpr size_t kLongestMethodName = 300;
    std::string name = excerpt(javaMethodName(method.fullName(), method.info->descriptor), kLongestMethodName);
    std::ranges::replace_if(
        name, [](char c) { return c == ';' || c == '\n' || c == '\t'; }, '_');
    const auto [named, isNewName] = nameIndices_.emplace(name, names_.size());
    if (isNewName) names_.push_back(name);
    const auto [found, isNew] = nodeIndices_.emplace(std::pair(caller, named->second), nodes_.size());
    if (isNew) nodes_.push_back({caller, named->second});
    return found->second;
}

std::vector<Profile::MethodTime> Profile::methods() const {
    const std::lock_guard lock(mutex_);
    std::vector<MethodTime> methods;
    methods.reserve(names_.size());
    for (const std::string& name : names_) methods.push_back({name});
    // A method that calls itself counts once for a stack.
    std::vector<size_t> countedFor(names_.size());
    for (size_t leaf = 1; leaf < nodes_.size(); ++leaf) {
        methods[nodes_[leaf].name].own += nodes_[leaf].time;
        for (size_t index = leaf; index != 0; index = nodes_[index].caller) {
            const uint32_t name = nodes_[index].name;
            if (std::exchange(countedFor[name], leaf) != leaf) methods[name].total += nodes_[leaf].time;
        }
    }
    std::ranges::stable_sort(methods, std::greater(), &MethodTime::own);
    return methods;
}

std::string Profile::folded() const {
    constexpr size_t kLongestText = 256 << 20;
    const std::lock_guard lock(mutex_);
    std::vector<std::string> lines;
    size_t size = 0;
    for (size_t leaf = 1; leaf < nodes_.size() && size < kLongestText; ++leaf) {
        const int64_t micros = std::chrono::round<std::chrono::microseconds>(nodes_[leaf].time).count();
        if (micros <= 0) continue;
        std::string stack = names_[nodes_[leaf].name];
        for (size_t index = nodes_[leaf].caller; index != 0; index = nodes_[index].caller) {
            stack.insert(0, names_[nodes_[index].name] + ';');
        }
        size += lines.emplace_back(fmt::format("{} {}\n", stack, micros)).size();
    }
    // The order of the nodes depends on how the phones' threads happened to run.
    std::ranges::sort(lines);
    std::string text;
    for (const std::string& line : lines) text += line;
    return text;
}

}  // namespace softkey::vm
