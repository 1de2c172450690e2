// States of tests/api/state_3d, a game that holds every native type of M3G and Mascot Capsule in the middle of a frame.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/archive/archive_parts.h"
#include "host/core/session/session.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

// Keeps all that can be seen of a run, with the nanosecond at which the game next wakes after each step.
class SceneRun {
public:
    explicit SceneRun(const GameSettings::Entries& settings = {}) : session(setupWith(settings)) {}

    void step() {
        session.step();
        Phone& phone = session.phone(1);
        seen += fmt::format("[{:x} {}]\n", phone.frames().framesHash, phone.inspect().nextWake().count());
    }
    void runUntilPrinted(std::string_view line) {
        while (seen.find(line) == std::string::npos && session.now() < std::chrono::seconds(5)) step();
        REQUIRE(seen.find(line) != std::string::npos);
    }
    std::string goOnFrom(const State& state) {
        session.loadState(state);
        seen.clear();
        runUntilPrinted("done\n");
        return seen;
    }

    std::string seen;
    Session session;

private:
    SessionSetup setupWith(const GameSettings::Entries& settings) {
        static const auto kGame = openGame("tests/api/state_3d/state_3d.jar");
        PhoneSetup phone{kGame};
        for (const auto& [name, value] : settings) phone.settings.set(name, value);
        return {.phones = {phone}, .console = Console([this](Console::Stream stream, const std::string& line) {
                                       if (stream == Console::Stream::Out) seen += line + '\n';
                                   })};
    }
};

// A state from the middle of the slow frame, whose structure can be changed.
class HeldScene {
public:
    using Json = nlohmann::json;

    HeldScene() : parts_(ArchiveParts::split(state().session)), root_(Json::parse(parts_.structure)) {}

    static const State& state() {
        static const State kState = [] {
            SceneRun run;
            run.runUntilPrinted("loaded");
            // All the threads that load have then had a turn.
            run.session.runUntil(run.session.now() + std::chrono::milliseconds(20));
            return run.session.saveState();
        }();
        return kState;
    }

    // The number of the first native object of a type, as links have it.
    size_t numberOf(const char* type) {
        const Json& types = machine().at("nativeTypes");
        const auto found = std::find(types.begin(), types.end(), type);
        REQUIRE_MESSAGE(found != types.end(), "there is no ", std::string(type));
        return found - types.begin() + 1;
    }
    Json& operator[](size_t number) { return machine().at("natives").at(number - 1); }
    Json& operator[](const char* type) { return (*this)[numberOf(type)]; }
    Json& waitingDraw() { return (*this)["m3g.Graphics3D"].at("frame").at("backlog").at(0).at("draw"); }

    State edited() const {
        State result = state();
        result.session = ArchiveParts{parts_.bulk, root_.dump()}.join();
        return result;
    }
    void checkRefused(const char* fault) const {
        SceneRun run;
        CHECK_THROWS_WITH_AS(run.session.loadState(edited()), doctest::Contains(fault), StateError);
    }

private:
    Json& machine() { return root_.at("phones").at(0).at("machine"); }

    ArchiveParts parts_;
    Json root_;
};

}  // namespace

TEST_CASE("the game for 3D states holds every 3D type, with depth, a backlog and triangles that wait") {
    HeldScene scene;
    for (const vm::NativeType* type : vm::NativeType::all()) {
        const std::string_view name = type->name;
        if (name.starts_with("m3g.") || name.starts_with("micro3d.")) scene.numberOf(type->name);
    }
    CHECK(scene["m3g.Graphics3D"]["frame"]["depths"]["size"] == 120 * 120 * sizeof(float));
    CHECK(scene["m3g.Graphics3D"]["frame"]["backlog"].size() > 1);
    CHECK(scene["micro3d.Graphics3D"]["frame"]["waiting"].size() > 1);
}

TEST_CASE("a 3D game goes on from a state as if it had never stopped") {
    SceneRun unbroken;
    unbroken.runUntilPrinted("done\n");
    REQUIRE(unbroken.session.phone(1).frames().frames >= 5);

    SceneRun saved;
    for (const char* moment : {"valid for", "held\n", "loaded", "finished\n", "in a texture\n"}) {
        INFO(std::string(moment));
        saved.runUntilPrinted(moment);
        const State state = decodeState(encodeState(saved.session.saveState(), StatePacking::Plain));
        CHECK(saved.seen + SceneRun().goOnFrom(state) == unbroken.seen);
    }
}

TEST_CASE("a frame that a state holds half drawn is finished at any render scale") {
    const std::string at1x = SceneRun().goOnFrom(HeldScene::state());
    SceneRun scaled(GameSettings::Entries{{"render-scale", "2"}});
    CHECK(scaled.goOnFrom(HeldScene::state()) == at1x);
    CHECK(scaled.session.phone(1).picture().scale() == 2);
}

TEST_CASE_FIXTURE(HeldScene, "a state whose scene is not a tree is refused") {
    HeldScene& scene = *this;
    const size_t world = numberOf("m3g.World");
    const size_t skin = numberOf("m3g.SkinnedMesh");
    const size_t skeleton = scene[skin]["skeleton"];
    SUBCASE("a circle") {
        scene[skin]["parent"] = skeleton;
        scene[skeleton]["children"].push_back(skin);
        auto& siblings = scene[world]["children"];
        siblings.erase(std::find(siblings.begin(), siblings.end(), skin));
        checkRefused("it is its own ancestor");
    }
    SUBCASE("a child twice") {
        scene[world]["children"].push_back(skin);
        checkRefused("a node has two places");
    }
    SUBCASE("a child that its parent does not know") {
        scene[skeleton]["children"].clear();
        checkRefused("its parent does not have it as a child");
    }
    SUBCASE("a bone outside the skeleton") {
        scene[skin]["bones"][0]["node"] = world;
        checkRefused("a bone is not in the skeleton");
    }
}

TEST_CASE_FIXTURE(HeldScene, "a 3D state with an index or a size out of range is refused") {
    HeldScene& scene = *this;
    SUBCASE("a bone") {
        scene["m3g.SkinnedMesh"]["bones"].erase(1);
        checkRefused("a range names a bone that is not there");
    }
    SUBCASE("a keyframe") {
        scene["m3g.KeyframeSequence"]["validLast"] = 1000;
        checkRefused("no such keyframe");
    }
    SUBCASE("the vertices of a draw") {
        waitingDraw()["positions"]["floats"]["values"]["size"] = 16;
        checkRefused("an index is beyond its end");
    }
    SUBCASE("the triangles of a draw") {
        waitingDraw()["firstIndex"] = UINT32_MAX - 2;
        checkRefused("it draws triangles that it does not have");
    }
    SUBCASE("a draw that gets round the throttle") {
        waitingDraw()["firstIndex"] = 0;
        waitingDraw()["indexCount"] = 90;
        checkRefused("it is too much to draw at once");
    }
    SUBCASE("the place of a frame") {
        scene["m3g.Graphics3D"]["frame"]["area"]["y"] = 9;
        checkRefused("its frame leaves its target");
    }
    SUBCASE("a figure's pose") {
        scene["micro3d.Figure"]["pose"]["size"] = 64;
        checkRefused("a matrix for each bone");
    }
}

TEST_CASE_FIXTURE(HeldScene, "a state may hold the NaN that animation can put where a setter would not") {
    constexpr uint32_t kNanBits = 0x7FC00000;
    (*this)["m3g.Material"]["shininess"] = kNanBits;
    (*this)["m3g.Light"]["spotAngle"] = kNanBits;
    (*this)["m3g.Light"]["spotExponent"] = kNanBits;
    CHECK(SceneRun().goOnFrom(edited()).find("NaN") != std::string::npos);
}

}  // namespace softkey::host
