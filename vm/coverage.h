#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace softkey::vm {

struct Code;
struct Instruction;
enum class Op : uint16_t;

// Tells which places in a JAR's own code have run lately. A site is an instruction that names a field, a method, a
// class or a string. The host provides this as a service before the game starts, and the game cannot tell.
//
// Such instructions pass through the resolver on their first run. `take` sends them back there for their next, so a
// site costs time only once between two calls of it.
class Coverage {
public:
    // Counts from 0, in the order in which sites first ran.
    using Site = uint32_t;

    // The sites that have run since the last call, each once. Call it between slices.
    std::vector<Site> take();

    // ---- For the VM ----

    void noteResolved(Code& code, Instruction& instruction);
    // If `take` sent the instruction to the resolver, this counts it and turns it back into what it was.
    std::optional<Op> resume(const Code& code, Instruction& instruction);
    // The instruction must really be resolved again.
    void forget(const Code& code, const Instruction& instruction);

private:
    struct Entry {
        Instruction* instruction;
        // What it is while it waits in the resolver's place.
        std::optional<Op> heldOp;
        bool hasRun = false;
    };

    void count(Site site);

    std::vector<Entry> sites_;
    std::vector<Site> run_;
};

}  // namespace softkey::vm
