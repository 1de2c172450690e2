// Runs the hostile MIDlet as part of the class library, as a state could make it, where it calls natives directly.
// HOSTILE_SEED and HOSTILE_ROUNDS in the environment make another run, and HOSTILE_NETWORK one for networked.sh.
// HOSTILE_SHOW=unreached lists the calls that never returned, which may need a well-made object in Starters.java.

#include <doctest/doctest.h>

#include <thread>

#include "base/byte_reader.h"
#include "base/os/socket.h"
#include "host/core/session/session.h"
#include "tests/fuzz/hostile/static_twin.h"
#include "tests/support/class_builder.h"
#include "tests/support/made_library.h"
#include "vm/classfile/class_file.h"

namespace softkey::testing {
namespace {

using namespace std::chrono_literals;
using host::PhoneSetup;
using host::Session;
using Reader = BigEndianReader<std::runtime_error>;

void skipConstants(Reader& in, size_t count) {
    using enum vm::ConstantTag;
    for (size_t index = 1; index < count; ++index) {
        const auto tag = static_cast<vm::ConstantTag>(in.number(1));
        const bool isWide = tag == Long || tag == Double;
        in.take(tag == Utf8 ? in.number(2) : isWide ? 8 : tag == Class || tag == String ? 2 : 4);
        index += isWide ? 1 : 0;
    }
}

void skipToMethods(Reader& in) {
    in.take(6);
    in.take(2 * in.number(2));
    for (size_t fields = in.number(2); fields > 0; --fields) {
        in.take(6);
        for (size_t attributes = in.number(2); attributes > 0; --attributes) {
            in.take(2);
            in.take(in.number(4));
        }
    }
}

Bytes withStaticNative(const Bytes& file, const std::string& name, const std::string& descriptor) {
    constexpr uint16_t kStaticNative = 0x109;
    const vm::ClassFile parsed(file);
    for (const vm::MemberInfo& method : parsed.methods) {
        if (method.name == name && method.descriptor == descriptor) return file;
    }
    const auto text = [](const std::string& value) {
        return Bytes{1} + u16(value.size()) + Bytes(value.begin(), value.end());
    };
    Reader in(ByteView(file).subspan(8));
    const auto here = [&] { return file.end() - std::ssize(in.rest()); };
    const size_t constants = in.number(2);
    skipConstants(in, constants);
    const auto afterConstants = here();
    skipToMethods(in);
    const auto atMethods = here();
    return Bytes(file.begin(), file.begin() + 8) + u16(constants + 2) + Bytes(file.begin() + 10, afterConstants) +
           text(name) + text(descriptor) + Bytes(afterConstants, atMethods) + u16(in.number(2) + 1) +
           u16(kStaticNative) + u16(constants) + u16(constants + 1) + u16(0) + Bytes(atMethods + 2, file.end());
}

std::shared_ptr<const vm::ClassLibrary> hostileLibrary() {
    std::map<std::string, Bytes> classes = classesIn(vm::ClassLibrary::builtIn()->classes());
    const Bytes jar = readFile("hostile.jar", 1 << 24);
    classes.merge(classesIn(ZipArchive(jar)));
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (line.kind != "native") continue;
        Bytes& file = classes.try_emplace(line.owner, ClassBuilder(line.owner).build()).first->second;
        file = withStaticNative(file, line.name, staticTwinOf(line));
    }
    return libraryOf(classes);
}

struct HostileRun {
    static std::unique_ptr<Session> start(std::vector<PhoneSetup> phones) {
        static const auto library = hostileLibrary();
        const host::Console console([](auto /*stream*/, const std::string& line) {
            if (line.find("HOST FAULT") != std::string::npos) FAIL_CHECK(line);
            if (line.find("SURVIVED") != std::string::npos) MESSAGE(line);
            if (line.find("never returned") != std::string::npos) MESSAGE(line);
        });
        return std::make_unique<Session>(
            host::SessionSetup{.phones = std::move(phones), .console = console, .library = library});
    }
    static PhoneSetup phone(int midlet, const std::map<std::string, std::string>& settings) {
        PhoneSetup setup{.game = host::openGame("hostile.jar"), .midlet = midlet, .keepsOutput = true};
        setup.settings.set("device", "nokia-s40");
        setup.settings.set("screen", "240x320");
        setup.settings.set("rotation", "0");
        for (const auto& [name, value] : settings) setup.settings.set(name, value);
        return setup;
    }
    static void step(Session& session) {
        session.step();
        if (session.reachesOutside()) std::this_thread::sleep_for(1ms);
    }
};

std::string environmentOr(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value ? value : otherwise;
}

TEST_CASE_FIXTURE(HostileRun, "a library cannot go online without leave, even from a state that was taken with it") {
    const Socket server = Socket::listenOn(SocketAddress::parseIpv4("127.0.0.1", 0).value_or(SocketAddress()), 8);
    const auto intruder = [&](const char* allowed) {
        return phone(3, {{"allow-network", allowed}, {"properties.Server", server.localAddress().text()}});
    };
    const auto callersAfter = [&](Session& session, const char* outcome) {
        while (!session.allOff() && session.now() < 30s) step(session);
        CHECK(session.phone(1).consumeOutput(outcome));
        int callers = 0;
        while (server.accept()) ++callers;
        return callers;
    };
    const char* const refusals = "socket refused, request refused, listener refused, datagrams refused";

    CHECK(callersAfter(*start({intruder("false")}), refusals) == 0);

    const auto allowed = start({intruder("true")});
    allowed->runUntil(500ms);
    const host::State state = allowed->saveState();
    Session loaded{host::SessionSetup()};
    loaded.loadState(state, {intruder("false")});
    CHECK(callersAfter(loaded, refusals) == 0);

    CHECK(callersAfter(*allowed, "socket opened, request opened") == 2);
}

TEST_CASE_FIXTURE(HostileRun, "no call of a native harms the host, or makes a state that cannot be loaded") {
    std::map<std::string, std::string> settings{{"properties.Natives", "true"},
                                                {"properties.Show", environmentOr("HOSTILE_SHOW", "")},
                                                {"properties.Seed", environmentOr("HOSTILE_SEED", "1")},
                                                {"properties.Rounds", environmentOr("HOSTILE_ROUNDS", "5")}};
    if (std::getenv("HOSTILE_NETWORK")) {
        settings.insert({{"allow-network", "true"}, {"properties.Network", "loopback"}, {"properties.Only", ".io."}});
    }
    const auto session = start({phone(1, settings), phone(2, settings)});
    session->listen();
    const Time deadline = std::stoi(settings.at("properties.Rounds")) * 2min;
    int loads = 0;
    bool survived = false;
    while (!session->phone(1).isOff() && session->now() < deadline) {
        step(*session);
        survived |= session->phone(1).consumeOutput("SURVIVED");
        if (session->reachesOutside() || !session->phone(1).consumeOutput("HALFWAY")) continue;
        session->loadState(session->saveState());
        ++loads;
    }
    CHECK_MESSAGE(survived, session->phone(1).inspect().dumpThreads());
    CHECK(session->phone(1).isOff());
    if (!std::getenv("HOSTILE_NETWORK")) CHECK(loads == 1);
}

}  // namespace
}  // namespace softkey::testing
