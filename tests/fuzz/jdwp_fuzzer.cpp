// Gives a debugger's commands to a game that stands at a breakpoint, and then lets it run on.
//
// So that damage still names things that exist, a command is its set, its number and a count of parts, and each part
// is a letter for its kind and a byte.

#include <fmt/core.h>

#include "host/core/session/session.h"
#include "host/debugger/agent.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {
namespace {

using namespace std::chrono_literals;
using host::jdwp::PacketWriter;

class Visit final : private host::jdwp::Agent::Host {
public:
    explicit Visit(ByteView input) : input_(input) {
        session_.runUntil(10ms);
        for (const auto& type : debuggee_.look().classes()) {
            if (type->isLibrary || type->isArray()) continue;
            types_.push_back(type.get());
            for (const vm::Field& field : type->fields) fields_.push_back(&field);
            for (const vm::Method& method : type->methods) methods_.push_back(&method);
        }
        debuggee_.listen(&agent_);
        agent_.followPhone();
        const auto play = std::ranges::find(methods_, "play", [](const vm::Method* each) { return each->info->name; });
        perform(15, 1, PacketWriter().u8(2).u8(2).u32(1).u8(7).location({*play, 0}));
        session_.runUntil(150ms);
        if (!hasStopped_) throw std::logic_error("the breakpoint was not reached");
    }

private:
    void send(ByteView /*packet*/) override {}
    void say(const std::string& /*message*/) override {}

    void serveWhileHeld() override {
        hasStopped_ = true;
        while (agent_.holdsPhone() && !input_.atEnd()) {
            const uint8_t set = input_.u8();
            const uint8_t command = input_.u8();
            PacketWriter body;
            for (int parts = input_.u8() % 32; parts > 0; --parts) addPart(body);
            perform(set, command, body);
        }
        if (input_.atEnd()) agent_.dismiss();
        debuggee_.settle();
    }

    void addPart(PacketWriter& body) {
        const uint8_t kind = input_.u8();
        const uint8_t value = input_.u8();
        switch (kind) {
            case 'I': body.u32(static_cast<int8_t>(value)); break;
            case 'L': body.u64(value); break;
            case 'T': body.type(*types_[value % types_.size()]); break;
            case 'M': body.method(*methods_[value % methods_.size()]); break;
            case 'P': body.field(*fields_[value % fields_.size()]); break;
            default: body.u8(value);
        }
    }

    void perform(uint8_t set, uint8_t command, const PacketWriter& body) {
        agent_.handle(PacketWriter().u32(0).u32(1).u8(0).u8(set).u8(command).raw(body.bytes).bytes);
    }

    static host::PhoneSetup counting() {
        static const auto game = host::openGame("tests/debugger/counting.jar");
        return {.game = game, .isDebugged = true};
    }

    LenientBigEndianReader input_;
    host::Session session_{{.phones = {counting()}, .console = host::Console()}};
    vm::Debuggee& debuggee_ = *session_.phone(1).debuggee();
    host::jdwp::Agent agent_{debuggee_, *this};
    std::vector<const vm::Class*> types_;
    std::vector<const vm::Field*> fields_;
    std::vector<const vm::Method*> methods_;
    bool hasStopped_ = false;
};

// The parts are a letter and a number each, as in "L3 I0".
void addCommand(Bytes& input, uint8_t set, uint8_t command, const std::string& parts) {
    input.insert(input.end(), {set, command, 0});
    const size_t countAt = input.size() - 1;
    for (size_t at = 0; at < parts.size(); at = std::min(parts.find(' ', at), parts.size()) + 1) {
        input.insert(input.end(),
                     {static_cast<uint8_t>(parts[at]), static_cast<uint8_t>(std::stoi(parts.substr(at + 1)))});
        ++input[countAt];
    }
}

}  // namespace

void tryInput(ByteView input) {
    const Visit visit(input);
}

std::vector<Bytes> seeds() {
    std::vector<Bytes> all;
    for (int seed = 0; seed < 24; ++seed) {
        Bytes& input = all.emplace_back();
        int id = 0;
        const auto add = [&](uint8_t set, uint8_t command, const char* parts) {
            addCommand(input, set, command, fmt::format(fmt::runtime(parts), fmt::arg("n", seed), fmt::arg("id", id)));
        };
        for (int command = 1; command <= 16; ++command) add(2, command, "T{n} I1 P{n}");
        for (int command = 1; command <= 5; ++command) add(6, command, "T0 M{n}");
        add(2, 16, "T0 I0");
        add(1, 11, "I1 B65");
        for (id = 1; id <= 8; ++id) {
            for (const int command : {1, 4, 6, 7, 8, 9}) add(11, command, "L{id} I0 I-1");
            add(9, 2, "L{id} I1 P{n}");
            add(13, 2, "L{id} I0 I1");
            add(16, 1, "L{id} L2 I1 I0 B76");
            add(16, 2, "L{id} L1 I1 I0 B76 L{n}");
            add(9, 6, "L{id} L1 T0 M{n} I0 I0");
            add(9, 6, "L{id} L2 T0 M{n} I0 I0");
            add(9, 6, "L{id} L3 T0 M{n} I0 I0");
            add(3, 4, "T0 L{id} M{n} I0 I0");
            add(9, 3, "L{id} I1 P{n} L5");
            add(15, 1, "B1 B2 I2 B10 L{id} I1 I0 B1 I1");
        }
        add(15, 1, "B21 B2 I1 B9 T0 P{n}");
        add(15, 1, "B42 B2 I1 B4 T0");
        for (int resumes = 0; resumes < 6; ++resumes) add(1, 9, "");
    }
    return all;
}

}  // namespace softkey::fuzz
