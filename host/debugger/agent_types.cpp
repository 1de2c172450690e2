// The commands about classes and their members.

#include "host/debugger/agent.h"

namespace softkey::host::jdwp {
namespace {

template <class Member, class WriteId>
void listMembers(PacketWriter& out, const std::vector<Member>& members, bool withGeneric, const WriteId& writeId) {
    // The protocol wants the order of the class file.
    std::map<const vm::MemberInfo*, const Member*> ordered;
    for (const Member& member : members) ordered[member.info] = &member;
    out.u32(ordered.size());
    for (const auto& [info, member] : ordered) {
        writeId(*member);
        out.name(info->name).name(info->descriptor);
        if (withGeneric) out.text("");
        out.u32(info->access.bits);
    }
}

void listTypes(PacketWriter& out, const std::vector<const vm::Class*>& types, bool isTagged) {
    out.u32(types.size());
    for (const vm::Class* type : types) {
        if (isTagged) {
            out.taggedType(*type);
        } else {
            out.type(*type);
        }
    }
}

std::vector<const vm::Class*> ownInterfacesOf(const vm::Class& type) {
    std::vector<const vm::Class*> own;
    for (const vm::Class* face : type.interfaces) {
        if (std::ranges::count(type.file->interfaces, face->name) > 0) own.push_back(face);
    }
    return own;
}

std::vector<const vm::Class*> typesNestedIn(const vm::Class& outer, const vm::Reflection& look) {
    std::vector<const vm::Class*> nested;
    for (const auto& type : look.classes()) {
        if (type->name.starts_with(outer.name + '$') && type->name.rfind('$') == outer.name.size())
            nested.push_back(type.get());
    }
    return nested;
}

void writeLines(PacketWriter& out, const vm::MemberInfo& method) {
    std::multimap<uint16_t, uint16_t> lines;
    for (LenientBigEndianReader table(method.lineTable); !table.atEnd();) {
        const uint16_t offset = table.u16();
        const uint16_t line = table.u16();
        if (offset < method.bytecode.size()) lines.emplace(offset, line);
    }
    // A method with no code begins and ends at -1.
    out.u64(method.bytecode.empty() ? UINT64_MAX : 0).u64(uint64_t{method.bytecode.size()} - 1).u32(lines.size());
    for (const auto& [offset, line] : lines) out.u64(offset).u32(line);
}

void writeLocals(PacketWriter& out, const vm::Method& method, bool withGeneric) {
    const std::vector<vm::LocalName> locals = method.owner->file->localsOf(*method.info);
    require(!locals.empty() || method.info->localCount == 0, ErrorCode::AbsentInformation);
    int argumentSlots = method.access().isStatic() ? 0 : 1;
    for (const std::string_view type : vm::parseMethodType(method.info->descriptor).parameters) {
        argumentSlots += vm::slotsOf(type);
    }
    out.u32(argumentSlots).u32(locals.size());
    for (const vm::LocalName& local : locals) {
        out.u64(local.start).name(local.name).name(local.descriptor);
        if (withGeneric) out.text("");
        out.u32(local.length).u32(local.slot);
    }
}

}  // namespace

uint32_t Agent::statusOf(const vm::Class& type) const {
    enum Status { kVerified = 1, kPrepared = 2, kInitialised = 4 };
    return kVerified | kPrepared | (type.isArray() || look_.isInitialised(type) ? kInitialised : 0);
}

void Agent::listClasses(Out out, const std::optional<std::string>& signature, bool withGeneric) {
    std::vector<const vm::Class*> types;
    for (const auto& type : look_.classes()) {
        if (!signature || signatureOf(*type) == signature) types.push_back(type.get());
    }
    out.u32(types.size());
    for (const vm::Class* type : types) {
        out.taggedType(*type);
        if (!signature) out.text(signatureOf(*type));
        if (withGeneric) out.text("");
        out.u32(statusOf(*type));
    }
}

std::vector<vm::Ref> Agent::instancesOf(const vm::Class& type) const {
    std::vector<vm::Ref> objects = look_.objects();
    std::erase_if(objects, [&](vm::Ref object) { return look_.classOf(object) != &type; });
    return objects;
}

void Agent::typeCommand(int command, In in, Out out) {
    enum Command {
        kSignature = 1,
        kClassLoader,
        kModifiers,
        kFields,
        kMethods,
        kGetValues,
        kSourceFile,
        kNestedTypes,
        kStatus,
        kInterfaces,
        kClassObject,
        kSignatureWithGeneric = 13,
        kFieldsWithGeneric,
        kMethodsWithGeneric,
        kInstances,
    };
    const vm::Class& type = in.type();
    switch (command) {
        case kSignature: out.text(signatureOf(type)); break;
        case kSignatureWithGeneric: out.text(signatureOf(type)).text(""); break;
        case kClassLoader: out.u64(0); break;
        case kModifiers: out.u32(type.access.bits); break;
        case kFields:
        case kFieldsWithGeneric:
            listMembers(out, type.fields, command != kFields, [&out](const vm::Field& each) { out.field(each); });
            break;
        case kMethods:
        case kMethodsWithGeneric:
            listMembers(out, type.methods, command != kMethods, [&out](const vm::Method& each) { out.method(each); });
            break;
        case kGetValues: getFields(vm::kNull, in, out); break;
        case kSourceFile:
            require(type.file && !type.file->sourceFile.empty(), ErrorCode::AbsentInformation);
            out.name(type.file->sourceFile);
            break;
        case kNestedTypes: listTypes(out, typesNestedIn(type, look_), true); break;
        case kStatus: out.u32(statusOf(type)); break;
        case kInterfaces: listTypes(out, ownInterfacesOf(type), false); break;
        case kClassObject: out.u64(ObjectIds::idOf(type)); break;
        case kInstances: {
            std::vector<vm::Ref> objects = instancesOf(type);
            if (const size_t most = in.u32(); most > 0 && most < objects.size()) objects.resize(most);
            out.u32(objects.size());
            for (const vm::Ref object : objects) ids_.writeValue(out, vm::Value::of(object));
            break;
        }
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

void Agent::classCommand(int command, In in, Out out) {
    enum Command { kSuperclass = 1, kSetValues, kInvokeMethod, kNewInstance };
    const vm::Class& type = in.type();
    if (command == kSuperclass) {
        out.u64(type.super ? type.super->id : 0);
        return;
    }
    if (command == kSetValues) return setFields(vm::kNull, in);
    require(command == kInvokeMethod || command == kNewInstance, ErrorCode::NotImplemented);
    const uint64_t thread = in.u64();
    const vm::Method& method = in.method();
    if (command == kInvokeMethod) return writeOutcome(invoke(thread, method, vm::kNull, in), out);
    require(method.owner == &type && method.info->name == "<init>", ErrorCode::InvalidMethod);
    require(!type.access.isAbstract() && !type.access.isInterface(), ErrorCode::InvalidClass);
    const vm::Ref object = debuggee_.newObject(type);
    const vm::Ref exception = invoke(thread, method, object, in).exception;
    writeOutcome({vm::Value::of(exception == vm::kNull ? object : vm::kNull), exception}, out);
}

void methodCommand(int command, PacketReader& in, PacketWriter& out) {
    enum Command { kLineTable = 1, kVariableTable, kBytecodes, kIsObsolete, kVariableTableWithGeneric };
    in.type();
    const vm::Method& method = in.method();
    switch (command) {
        case kLineTable: writeLines(out, *method.info); break;
        case kVariableTable:
        case kVariableTableWithGeneric: writeLocals(out, method, command != kVariableTable); break;
        case kBytecodes: out.u32(method.info->bytecode.size()).raw(method.info->bytecode); break;
        case kIsObsolete: out.u8(false); break;
        default: throw Refusal{ErrorCode::NotImplemented};
    }
}

}  // namespace softkey::host::jdwp
