#include "oem/micro3d/bindings.h"

#include "midp/asset_listener.h"
#include "oem/micro3d/data/figure.h"
#include "oem/micro3d/natives/graphics3d.h"
#include "vm/native/native_table.h"

namespace softkey::micro3d {
namespace {

constexpr size_t kMaxFileBytes = 16 << 20;
constexpr Time kCostPerFileByte{8};
constexpr Time kCostPerLoadedByte{2};

// Gives a peer the object that `read` makes of a file. A fault is logged too, since games tend to swallow it.
template <class Read>
void attachFile(vm::Vm& vm, vm::Ref self, ByteView file, const char* what, Read read) {
    try {
        if (file.size() > kMaxFileBytes) throw EngineError("it is over 16 MiB");
        vm.charge(kCostPerFileByte * std::ssize(file));
        auto object = std::make_unique<decltype(read(file))>(read(file));
        vm.charge(kCostPerLoadedByte * static_cast<int64_t>(object->extraBytes()));
        vm.nativeHeap().requireRoom(object->extraBytes());
        vm.attach(self, vm.nativeHeap().adopt(std::move(object)));
        if (auto* listener = vm.findService<midp::AssetListener>())
            listener->file(midp::AssetListener::File::Model, file, "");
    } catch (const EngineError& error) {
        // A header of a few bytes can make a reader set megabytes aside before it meets the fault.
        vm.charge(std::chrono::milliseconds(1));
        const std::string message = std::string(what) + " cannot be loaded: " + error.what();
        vm.log(vm::LogLevel::GameError, "micro3d", message);
        throw EngineError(message);
    }
}

void loadFigure(vm::Vm& vm, vm::Ref self, ByteView file) {
    attachFile(vm, self, file, "a figure", [](ByteView bytes) { return Figure(readModel(bytes)); });
}

void loadActionTable(vm::Vm& vm, vm::Ref self, ByteView file) {
    attachFile(vm, self, file, "an action table", [](ByteView bytes) { return ActionTable(readActions(bytes)); });
}

void loadTexture(vm::Vm& vm, vm::Ref self, ByteView file) {
    attachFile(vm, self, file, "a texture", [](ByteView bytes) { return Texture(bytes); });
}

void setPosture(vm::Vm& vm, Figure& figure, const ActionTable& table, int32_t action, int32_t frame) {
    figure.pose(table.at(action), frame);
    vm.charge(Work::kPerBone * std::ssize(figure.bones));
}

int32_t lastFrameOf(const ActionTable& table, int32_t action) {
    return static_cast<int32_t>(std::min<int64_t>(int64_t{table.at(action).frameCount} * kOneFrame, INT32_MAX));
}

}  // namespace

void bindMicro3d(vm::NativeTable& natives) {
    natives.in("com/mascotcapsule/micro3d/v3/Util3D")
        .bind<fixedSine>("sin")
        .bind<fixedCosine>("cos")
        .bind<roundedRoot>("sqrt");
    natives.in("com/mascotcapsule/micro3d/v3/Texture").bind<loadTexture>("load").bind<&Texture::dispose>("dispose");
    natives.in("com/mascotcapsule/micro3d/v3/ActionTable")
        .bind<loadActionTable>("load")
        .bind<&ActionTable::dispose>("dispose")
        .bind("getNumActions",
              [](const ActionTable& table) { return static_cast<int32_t>(table.actions->list.size()); })
        .bind<lastFrameOf>("getNumFrames");
    natives.in("com/mascotcapsule/micro3d/v3/Figure")
        .bind<loadFigure>("load")
        .bind<&Figure::dispose>("dispose")
        .bind<setPosture>("setPosture")
        .bind("setPattern", [](Figure& figure, uint32_t mask) { figure.patterns = mask; })
        .bind("getNumPattern", [](const Figure& figure) { return figure.model->patternCount; });
    bindGraphics3D(natives);
}

}  // namespace softkey::micro3d
