// A whole VM in a state.

#include "vm/state/stack_state.h"

namespace softkey::vm {

// The archive would not find it in the unnamed namespace.
static void serialize(Archive& archive, UncaughtException& exception) {
    archive("time", exception.time);
    archive("thread", exception.thread);
    archive("class", exception.className);
    archive("message", exception.message);
    archive("stack", exception.stack);
}

namespace {

class MachineState {
public:
    MachineState(Machine& machine, Archive& archive)
        : machine_(machine),
          state_(machine.state),
          archive_(archive),
          classes_(machine, archive),
          objects_(machine, archive, classes_),
          stacks_(machine, archive, classes_, objects_),
          outerContext_(std::exchange(archive.context, &objects_)) {}
    MachineState(const MachineState&) = delete;
    MachineState& operator=(const MachineState&) = delete;
    ~MachineState() { archive_.context = outerContext_; }

    void serialize() {
        if (archive_.isLoading()) classes_.serialize();
        objects_.serialize();
        serializeClassStates();
        serializeInternedStrings();
        serializeRoots();
        serializeLocks();
        serializeThreads();
        serializeFigures();
        if (archive_.isLoading()) {
            objects_.finishLoading();
        } else {
            classes_.serialize();
        }
    }

private:
    // A class that has only been loaded has nothing that the guest can tell.
    std::vector<Class*> classesWithState() {
        std::vector<Class*> found;
        for (const auto& type : machine_.classes.all()) {
            const bool hasBegun = machine_.initialisationOf(*type).stage != Initialisation::Stage::NotStarted;
            if (hasBegun || *type->mirror) found.push_back(type.get());
        }
        std::ranges::sort(found, {}, [](const Class* type) { return std::tie(type->name, type->isLibrary); });
        return found;
    }

    void serializeClassStates() {
        std::vector<Class*> types = archive_.isLoading() ? std::vector<Class*>() : classesWithState();
        archive_.list("classStates", types, [this](Class*& type) {
            classes_.serialize("class", type);
            if (!type) archive_.refuse("it names no class");
            Initialisation& progress = machine_.initialisationOf(*type);
            archive_("initialisation", progress.stage, Initialisation::Stage::NotStarted,
                     Initialisation::Stage::Failed);
            archive_("initialiser", progress.thread);
            Ref mirror{*type->mirror};
            archive_("mirror", mirror);
            if (mirror != kNull) machine_.require(mirror, machine_.known.classClass);
            *type->mirror = static_cast<Slot>(mirror);
            serializeStatics(*type);
        });
    }

    void serializeStatics(Class& type) {
        std::vector<std::pair<Slot*, bool>> slots;
        for (const Field* field : classes_.serializeFields("statics", type, true)) {
            for (int half = 0; half < slotsOf(field->info->descriptor); ++half) {
                slots.emplace_back(field->global + half, isReferenceType(field->info->descriptor));
            }
        }
        std::vector<Slot> values;
        if (!archive_.isLoading()) {
            for (const auto& [slot, isObject] : slots)
                values.push_back(isObject ? objects_.numberOf(Ref{*slot}) : *slot);
        }
        archive_("values", values);
        archive_.require(values.size() == slots.size(), "the values do not fit the static fields");
        for (size_t index = 0; index < slots.size(); ++index) {
            const auto [slot, isObject] = slots[index];
            *slot = isObject ? static_cast<Slot>(objects_.objectNumbered(values[index])) : values[index];
        }
    }

    void serializeInternedStrings() {
        std::vector<uint32_t> strings;
        for (const auto& [text, slot] : machine_.globals.interned()) {
            if (*slot) strings.push_back(objects_.numberOf(Ref{*slot}));
        }
        archive_("internedStrings", strings);
        if (!archive_.isLoading()) return;
        for (const uint32_t number : strings) {
            const Ref string = objects_.objectNumbered(number);
            const std::u16string_view text = machine_.vm.stringValue(string);
            archive_.reserve(text.size());
            *machine_.globals.internSlot(text) = static_cast<Slot>(string);
        }
    }

    void serializeRoots() {
        archive_.list("roots", state_.roots, [this](auto& root) {
            NativeObject* object = state_.natives.find(root.second);
            archive_.value(object);
            if (!object) archive_.refuse("it names no object");
            root = {&object->nativeType(), NativeHeap::handleOf(*object)};
        });
    }

    void serializeLocks() {
        const Heap& heap = machine_.heap;
        std::ranges::copy_if(objects_.objects(), std::back_inserter(locked_),
                             [&](Ref object) { return heap.header(object).lockOwner != 0; });
        archive_.list("locks", locked_, [&](Ref& object) {
            archive_("object", object);
            archive_.require(object != kNull, "null is locked");
            archive_("owner", heap.header(object).lockOwner, 1, Scheduler::kMaxThreads);
            archive_("count", heap.header(object).lockCount, 1, UINT16_MAX);
        });
    }

    void serializeThreads() {
        state_.scheduler.serialize(archive_, machine_.heap, [this](Thread& thread) {
            if (thread.object != kNull) machine_.require(thread.object, machine_.known.threadClass);
            classes_.serialize("entry", thread.entry);
            archive_.require(!thread.entry || thread.entry->canStartThread(), "no thread can start at its entry");
            stacks_.serialize(thread);
        });
        for (const Ref object : locked_) {
            archive_.require(state_.scheduler.byId(machine_.heap.header(object).lockOwner), "a lock has no owner");
        }
    }

    void serializeFigures() {
        constexpr int64_t kFarthestDate = int64_t{1} << 62;
        archive_("dateAtStart", state_.dateAtStart, -kFarthestDate, kFarthestDate);
        archive_("allocatedAtLastGcCall", state_.allocatedAtLastGcCall);
        archive_("collectNativesAt", state_.collectNativesAt, 0, 2 * NativeHeap::kLimit);
        archive_("lastHash", state_.lastHash);
        archive_("halted", state_.halted);
        archive_.group("incidents", [this] {
            archive_("exceptions", state_.incidents.exceptions);
            archive_("exceptionCount", state_.incidents.exceptionCount);
            archive_("threadsKilled", state_.incidents.threadsKilled);
            archive_("missing", state_.incidents.missing);
        });
    }

    Machine& machine_;
    GuestState& state_;
    Archive& archive_;
    ClassTable classes_;
    ObjectTable objects_;
    StackState stacks_;
    Archive::Context* outerContext_;
    std::vector<Ref> locked_;
};

}  // namespace

void Vm::serialize(Archive& archive) {
    if (!archive.isLoading()) machine_->prepareCheckpoint();
    try {
        MachineState(*machine_, archive).serialize();
    } catch (const JavaError& error) {
        archive.refuse(dotted(error.className()) + ": " + error.what());
    }
}

}  // namespace softkey::vm
