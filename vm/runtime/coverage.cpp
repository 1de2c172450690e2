#include "vm/coverage.h"

#include <utility>

#include "vm/translator/code.h"

namespace softkey::vm {
namespace {

constexpr Coverage::Site kNoSite = UINT32_MAX;

Coverage::Site coverageSiteOf(const Code& code, const Instruction& instruction) {
    return code.coverageSites.empty() ? kNoSite : code.coverageSites[&instruction - code.instructions.data()];
}

}  // namespace

std::vector<Coverage::Site> Coverage::take() {
    for (const Site site : run_) {
        Entry& entry = sites_[site];
        entry.hasRun = false;
        if (entry.instruction->op != Op::Resolve) entry.heldOp = std::exchange(entry.instruction->op, Op::Resolve);
    }
    return std::exchange(run_, {});
}

void Coverage::noteResolved(Code& code, Instruction& instruction) {
    code.coverageSites.resize(code.instructions.size(), kNoSite);
    Site& site = code.coverageSites[&instruction - code.instructions.data()];
    if (site == kNoSite) {
        site = static_cast<Site>(sites_.size());
        sites_.push_back({&instruction, std::nullopt});
    }
    count(site);
}

std::optional<Op> Coverage::resume(const Code& code, Instruction& instruction) {
    const Site site = coverageSiteOf(code, instruction);
    if (site == kNoSite) return std::nullopt;
    const std::optional<Op> op = std::exchange(sites_[site].heldOp, std::nullopt);
    if (!op) return std::nullopt;
    count(site);
    return instruction.op = *op;
}

void Coverage::forget(const Code& code, const Instruction& instruction) {
    if (const Site site = coverageSiteOf(code, instruction); site != kNoSite) sites_[site].heldOp.reset();
}

void Coverage::count(Site site) {
    if (!std::exchange(sites_[site].hasRun, true)) run_.push_back(site);
}

}  // namespace softkey::vm
