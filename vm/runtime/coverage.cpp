#include "vm/coverage.h"

#include <utility>

#include "vm/translator/code.h"

namespace softkey::vm {

std::vector<Coverage::Site> Coverage::take() {
    for (const Site site : run_) {
        Entry& entry = sites_[site];
        entry.hasRun = false;
        if (entry.instruction->op != Op::Resolve) entry.heldOp = std::exchange(entry.instruction->op, Op::Resolve);
    }
    return std::exchange(run_, {});
}

void Coverage::noteResolved(Instruction& instruction) {
    const auto [number, isNew] = numbers_.try_emplace(&instruction, static_cast<Site>(sites_.size()));
    if (isNew) sites_.push_back({&instruction, std::nullopt});
    count(number->second);
}

std::optional<Op> Coverage::resume(Instruction& instruction) {
    const auto number = numbers_.find(&instruction);
    if (number == numbers_.end()) return std::nullopt;
    const std::optional<Op> op = std::exchange(sites_[number->second].heldOp, std::nullopt);
    if (!op) return std::nullopt;
    count(number->second);
    return instruction.op = *op;
}

void Coverage::forget(const Instruction& instruction) {
    if (const auto number = numbers_.find(&instruction); number != numbers_.end())
        sites_[number->second].heldOp.reset();
}

void Coverage::count(Site site) {
    if (!std::exchange(sites_[site].hasRun, true)) run_.push_back(site);
}

}  // namespace softkey::vm
