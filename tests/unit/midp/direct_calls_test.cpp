// Calls natives as only a state's own library could, past the checks that the built-in library makes first.

#include <doctest/doctest.h>

#include "base/os/scratch_folder.h"
#include "midp/bindings.h"
#include "midp/graphics/native_image.h"
#include "midp/handset/handset.h"
#include "midp/lcdui/screen.h"
#include "midp/saves/game_saves.h"
#include "tests/support/bare_vm.h"

namespace softkey::midp::direct_calls_test {
namespace {

using namespace std::string_literals;
using vm::Ref;

struct DirectCaller : testing::BareVm {
    DirectCaller() {
        vm::bindVm(table);
        bindMidp(table);
        vm.service<Handset>().screen = {240, 320};
    }

    template <class Result = int32_t, class... Arguments>
    Result call(const std::string& key, const Arguments&... arguments) {
        std::array<vm::Slot, (vm::Marshal<Arguments>::slots + ... + 0)> slots{};
        vm::Slot* next = slots.data();
        ((vm::Marshal<Arguments>::write(vm, next, arguments), next += vm::Marshal<Arguments>::slots), ...);
        std::array<vm::Slot, 2> result{};
        table.functions().at(key)(vm, slots.data(), result.data());
        return vm::Marshal<Result>::read(vm, result.data());
    }
    Ref newScreen(int width, int height) {
        return call<Ref>("javax/microedition/lcdui/Image.createScreen(II)L", width, height);
    }

    vm::NativeTable table;
};

const std::string kStorage = "javax/microedition/rms/Storage.";
const std::string kFiles = "softkey/io/file/Files.";
const std::string kPhone = "softkey/lcdui/Phone.";

}  // namespace

TEST_CASE("direct calls: another suite's private store tells nothing of its records or its size") {
    const ScratchFolder folder;
    DirectCaller owner;
    provideSaves(owner.vm, folder.path(), {{"Vendor", "Owner"}});
    owner.call(kStorage + "create(LI)V", "secret"s, 0);
    REQUIRE(owner.call(kStorage + "add(IL[BII)I", 0, "secret"s, Bytes{7}, 0, 1) == 1);
    finishSaves(owner.vm);

    DirectCaller other;
    provideSaves(other.vm, folder.path(), {{"Vendor", "Other"}});
    const int suite = other.call(kStorage + "findSuite(LL)I", "Vendor"s, "Owner"s);
    REQUIRE(suite > 0);
    for (const int record : {1, 2}) {
        CHECK_THROWS_AS(other.call(kStorage + "copyOf(ILI)[B", suite, "secret"s, record), vm::SecurityError);
        CHECK_THROWS_AS(other.call(kStorage + "delete(ILI)V", suite, "secret"s, record), vm::SecurityError);
        CHECK_THROWS_AS(other.call(kStorage + "set(ILI[BII)V", suite, "secret"s, record, Bytes{1}, 0, 1),
                        vm::SecurityError);
    }
    CHECK(other.call(kStorage + "room(I)I", suite) == 0);
    CHECK_THROWS_AS(other.call(kStorage + "create(LI)V", ""s, 0), vm::IllegalArgumentError);
}

TEST_CASE("direct calls: a file stays on its drive, and a directory cannot move into itself") {
    DirectCaller phone;
    phone.call(kFiles + "create(LZ)V", "C/a"s, true);
    for (const std::string& path : {"C/../x"s, "C/.."s, "/x"s, "x"s}) {
        CHECK_THROWS_AS(phone.call(kFiles + "create(LZ)V", path, false), vm::IoError);
    }
    CHECK_THROWS_AS(phone.call(kFiles + "rename(LL)V", "C/a"s, "a/b"s), vm::IoError);
}

TEST_CASE("direct calls: a file is cut only to a size that it has") {
    DirectCaller phone;
    phone.call(kFiles + "create(LZ)V", "C/a"s, false);
    for (const int64_t size : {INT64_MIN, int64_t{-1}}) {
        CHECK_THROWS_AS(phone.call(kFiles + "truncate(LJ)V", "C/a"s, size), vm::IllegalArgumentError);
    }
    phone.call(kFiles + "truncate(LJ)V", "C/a"s, INT64_MAX);
    CHECK(phone.call<int64_t>(kFiles + "size(L)J", "C/a"s) == 0);
}

TEST_CASE("direct calls: the host gets only pictures and descriptions that fit the screen") {
    DirectCaller phone;
    CHECK_THROWS_AS(phone.call(kPhone + "present(L)V", phone.newScreen(240, 1)), vm::IllegalArgumentError);
    CHECK_THROWS_AS(phone.call(kPhone + "describe(ILLII)V", 7, ""s, ""s, 0, 0), vm::IllegalArgumentError);
    for (const auto& [given, kept] : {std::pair(INT32_MIN, 0), std::pair(20, 20), std::pair(321, 320)}) {
        phone.call(kPhone + "describe(ILLII)V", 1, ""s, ""s, 0, given);
        CHECK(screenSummary(phone.vm).barHeight == kept);
    }
}

TEST_CASE("direct calls: only one screen has the render scale, and every picture shown has it") {
    DirectCaller phone;
    phone.vm.service<RenderScale>().factor = 4;
    const Ref first = phone.newScreen(240, 320);
    const Ref second = phone.newScreen(240, 320);
    CHECK(vm::nativeOf<NativeImage>(phone.vm, first).surface.scale() == 4);
    CHECK(vm::nativeOf<NativeImage>(phone.vm, second).surface.scale() == 1);
    phone.call(kPhone + "present(L)V", second);
    CHECK(presentedPicture(phone.vm).scale() == 4);
}

TEST_CASE("direct calls: a font's height and an encoding's number stay within their tables") {
    DirectCaller phone;
    CHECK(phone.call("javax/microedition/lcdui/Font.heightOf(I)I", 1 << 8) == 6);
    CHECK(phone.call("javax/microedition/lcdui/Font.heightOf(I)I", 255 << 8) == 96);
    for (const int encoding : {-1, 1000}) {
        CHECK_THROWS_AS(phone.call("softkey/text/Encodings.decode(I[BII)[C", encoding, Bytes{1, 2}, 0, 2),
                        vm::IllegalArgumentError);
    }
}

}  // namespace softkey::midp::direct_calls_test
