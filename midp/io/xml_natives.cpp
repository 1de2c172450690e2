#include "base/shared.h"
#include "midp/io/xml_events.h"

namespace softkey::midp::io {
namespace {

class XmlEventList : public vm::Native<XmlEventList> {
public:
    explicit XmlEventList(std::vector<XmlEvent> events) : events_(std::move(events)) {
        for (const XmlEvent& event : *events_) bytes_ += event.bytes();
    }

    size_t extraBytes() const override { return bytes_; }
    bool next() { return ++passed_ <= events_->size(); }
    const XmlEvent& current() const { return events_->at(passed_ - 1); }

private:
    Shared<std::vector<XmlEvent>> events_;
    size_t bytes_ = 0;
    size_t passed_ = 0;
};

void parseIntoList(vm::Vm& vm, vm::Ref self, ByteView document, const std::optional<std::string>& encoding,
                   bool namespaces) {
    auto list = std::make_unique<XmlEventList>(parseXml(document, {namespaces, encoding}));
    vm.charge(Time{20} * static_cast<int64_t>(document.size() + list->extraBytes()));
    vm.nativeHeap().requireRoom(list->extraBytes());
    vm.attach(self, vm.nativeHeap().adopt(std::move(list)));
}

}  // namespace

void bindXml(vm::NativeTable& natives) {
    natives.in("softkey/xml/Events")
        .bind<parseIntoList>("parse")
        .bind<&XmlEventList::next>("next")
        .bind("kind", [](XmlEventList& list) { return list.current().kind; })
        .bind("line", [](XmlEventList& list) { return list.current().line; })
        .bind("column", [](XmlEventList& list) { return list.current().column; })
        .bind("texts", [](XmlEventList& list) { return list.current().texts; });
}

}  // namespace softkey::midp::io
