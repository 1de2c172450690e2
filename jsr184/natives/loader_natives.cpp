#include <fmt/core.h>

#include "jsr184/file/loader.h"
#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/serialization.h"
#include "jsr184/scene_listener.h"
#include "midp/asset_listener.h"

namespace softkey::m3g {
namespace {

// One call of Loader.load. A native cannot open a connection, so an attempt that meets a URI gives up and names it;
// Java fetches that and tries again.
struct Load : vm::Native<Load> {
    static constexpr const char* kTypeName = "m3g.Loader";
    static constexpr size_t kBytesPerDownload = 128;

    struct MissingDownload {
        std::string uri;
    };

    std::optional<std::string> attempt(Vm& vm, const std::optional<std::string>& name, std::optional<ByteView> data,
                                       int32_t offset) {
        try {
            const std::string path = name ? resolveName("", *name) : "";
            std::optional<Bytes> named = name ? fetch(vm, path) : std::nullopt;
            if (!named && !data) throw vm::IoError(path + " is absent");
            const ByteView bytes =
                named ? *named : vm::slice<vm::IndexError>(*data, offset, std::ssize(*data) - offset);
            if (!named) tell(vm, bytes, "");
            keep(vm,
                 load(
                     vm.nativeHeap(), bytes, path, [&](auto& other) { return fetch(vm, other); }, Meter(vm).work()),
                 path);
            return std::nullopt;
        } catch (const MissingDownload& missing) {
            return missing.uri;
        } catch (const vm::IoError& error) {
            // Games tend to swallow this exception, and then fail far from its cause.
            vm.log(vm::LogLevel::Info, "m3g", fmt::format("could not load: {}", error.what()));
            throw;
        }
    }

    std::optional<Bytes> fetch(Vm& vm, const std::string& name) const {
        std::optional<Bytes> data = find(vm, name);
        if (data) chargeForCopying(vm, data->size());
        if (data) tell(vm, *data, name);
        return data;
    }

    static void tell(Vm& vm, ByteView data, std::string_view name) {
        if (auto* listener = vm.findService<midp::AssetListener>())
            listener->file(midp::AssetListener::File::Model, data, name);
    }

    std::optional<Bytes> find(Vm& vm, const std::string& name) const {
        if (isUri(name)) {
            if (!downloads.contains(name)) throw MissingDownload{name};
            const ByteView data = vm::arrayOf<const uint8_t>(vm, downloads.at(name));
            return Bytes(data.begin(), data.end());
        }
        try {
            return vm.environment().readResource(name);
        } catch (const std::runtime_error& error) {
            throw vm::IoError(error.what());
        }
    }

    void keep(Vm& vm, LoadedFile file, const std::string& name) {
        if (vm.environment().traces("m3g")) {
            vm.log(vm::LogLevel::Trace, "m3g",
                   fmt::format("loaded {} objects from {}", file.objects.size(), name.empty() ? "an array" : name));
        }
        if (auto* listener = vm.findService<SceneListener>()) listener->loaded(file);
        roots = std::move(file.roots);
        withParameters = std::move(file.objects);
        std::erase_if(withParameters, [](const Object3D* object) { return object->userParameters.empty(); });
    }

    // The array is not copied until an attempt reads it, and pays for that.
    void supply(Vm& vm, const std::string& uri, Ref data) {
        vm::arrayOf<const uint8_t>(vm, data);
        vm.nativeHeap().grew(kBytesPerDownload + uri.size());
        downloads[uri] = data;
    }

    void trace(Tracer& tracer) override {
        tracer(roots, withParameters);
        for (auto& [uri, data] : downloads) tracer(data);
    }
    size_t extraBytes() const override {
        size_t bytes = 0;
        for (const auto& [uri, data] : downloads) bytes += kBytesPerDownload + uri.size();
        return bytes;
    }
    void serialize(Archive& archive) override {
        archive("downloads", downloads);
        archive("roots", roots);
        archive("withParameters", withParameters);
        archive.require(hasNoNull(roots) && hasNoNull(withParameters), "a loaded object is null");
    }

    // A byte array for each URI.
    std::map<std::string, Ref> downloads;
    std::vector<Object3D*> roots;
    std::vector<Object3D*> withParameters;
};

// Loading has paid for one look at a list, but a state's library may ask again and again.
void chargeIfMany(Vm& vm, size_t items) {
    constexpr size_t kFreeItems = 4096;
    if (items > kFreeItems) chargeForElements(vm, items);
}

Ref toObjectArray(Vm& vm, const std::vector<Object3D*>& objects) {
    chargeIfMany(vm, objects.size());
    const Ref array = vm.newReferenceArray("javax/microedition/m3g/Object3D", std::ssize(objects));
    std::ranges::transform(objects, vm::arrayOf<Ref>(vm, array).begin(),
                           [&](Object3D* each) { return vm.peerOf(*each); });
    return array;
}

}  // namespace

void bindLoader(vm::NativeTable& natives) {
    Binder<Load>(natives, "Loader")
        .constructor()
        .method<&Load::attempt>("attempt")
        .method<&Load::supply>("supply")
        .method("roots", [](Vm& vm, Load& self) { return toObjectArray(vm, self.roots); })
        .method("objectsWithParameters", [](Vm& vm, Load& self) { return toObjectArray(vm, self.withParameters); })
        .method("parameterIds",
                [](Vm& vm, Object3D& object) {
                    chargeIfMany(vm, object.userParameters.size());
                    std::vector<int32_t> ids;
                    for (const auto& [id, value] : object.userParameters) ids.push_back(id);
                    return ids;
                })
        .method("takeParameter", [](Object3D& object, int32_t id) {
            Bytes value = std::move(object.userParameters[id]);
            object.userParameters.erase(id);
            return value;
        });
}

}  // namespace softkey::m3g
