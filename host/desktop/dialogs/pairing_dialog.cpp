#include "host/desktop/dialogs/pairing_dialog.h"

#include <utility>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

using bluetooth::PairingQuestion;

class PairingDialog : public Dialog {
public:
    explicit PairingDialog(std::shared_ptr<PairingQuestion> question)
        : Dialog(question->kind == PairingQuestion::Kind::Service ? "Bluetooth request" : "Bluetooth pairing", 26),
          question_(std::move(question)) {
        pausesGame = false;
    }
    PairingDialog(const PairingDialog&) = delete;
    PairingDialog& operator=(const PairingDialog&) = delete;
    // Escape closes it too.
    ~PairingDialog() override { answer(PairingQuestion::State::Refused); }

private:
    bool wantsPin() const { return question_->kind == PairingQuestion::Kind::Pin; }
    bool canAccept() const { return !wantsPin() || (!pin_.empty() && pin_.size() <= bluetooth::kLongestPin); }

    void answer(PairingQuestion::State state) {
        isClosed = true;
        if (question_->state != PairingQuestion::State::Open) return;
        question_->pin = pin_;
        question_->state = state;
    }

    void drawPinField() {
        paragraph("wants a PIN. Type the same one here and on the phone; any four digits will do.");
        formLabel("PIN");
        if (ImGui::IsWindowAppearing() || std::exchange(needsFocus_, false)) ImGui::SetKeyboardFocusHere();
        // The player may be pressing Enter for the game as this appears.
        needsFocus_ = textField("##pin", pin_);
        if (needsFocus_ && canAccept()) answer(PairingQuestion::State::Accepted);
        if (pin_.size() > bluetooth::kLongestPin) paragraph("A PIN has 16 characters at most.", kAlarm);
    }

    void drawBody(Desktop& desktop) override {
        isClosed |= question_->state != PairingQuestion::State::Open;
        paragraph(desktop.gui.glyphsFor(question_->device), kInk, desktop.gui.bold());
        if (wantsPin()) return drawPinField();
        if (question_->kind == PairingQuestion::Kind::Service) {
            paragraph("wants to use one of this PC's own Bluetooth services, which is not the game's.");
        } else if (question_->code.empty()) {
            paragraph("wants to pair with this PC.");
        } else {
            paragraph("wants to pair with this PC. Check that it shows this code:");
            paragraph(question_->code, kAccent, desktop.gui.heading());
        }
    }

    // Neither button has the focus, so that a key which was meant for the game answers nothing.
    void drawButtons(Desktop& /*desktop*/) override {
        ImGui::BeginDisabled(!canAccept());
        if (primaryButton(question_->kind == PairingQuestion::Kind::Service ? "Allow" : "Pair"))
            answer(PairingQuestion::State::Accepted);
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (ImGui::Button("Refuse")) answer(PairingQuestion::State::Refused);
    }

    std::shared_ptr<PairingQuestion> question_;
    std::string pin_;
    bool needsFocus_ = false;
};

}  // namespace

std::unique_ptr<Dialog> pairingDialog(std::shared_ptr<PairingQuestion> question) {
    return std::make_unique<PairingDialog>(std::move(question));
}

}  // namespace softkey::host
