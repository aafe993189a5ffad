#include "core/shell/sharing.hpp"

#include "core/shell/dealer.hpp"

namespace clamshell::shell {

void Sharing::copy(bool share) {
    const Deal& deal = this->deal();
    request_.reset();
    const Text id = deal.id().text();
    if (id.empty() || deal.progress() == Progress::not_dealt) {
        shell_.say("There is no game ID to copy");
        return;
    }
    if (!host_.has_clipboard()) {
        shell_.say({"There is no clipboard here. The ID is {}", {id}});
        return;
    }
    if (!is_ready()) {
        request_ = Request{deal.id(), share};
        return;
    }
    Description out(room_);
    const bool over = deal.progress() == Progress::over;
    if (over) {
        const std::optional<Date> day = day_of(deal.id(), shell_.today());
        out.append(Text("Clamshell {}", {deal.id().game->play.label}));
        out.append(day ? Text(", daily {}", {text_of_date(*day)}) : Text());
        out.append(deal.replay() ? " (replay)\n" : "\n");
        screen().share(deal, out);
    } else if (share) {
        out.append(Text("Can you win this game of Clamshell {}? Its ID is\n", {deal.id().game->play.label}));
    }
    out.append(id);
    if (const std::string_view link = host_.link_prefix();
        (over || share) && !link.empty() && link.size() <= longest_link_prefix) {
        out.append("\n");
        out.append(link);
        out.append(id);
    }
    copied_ = out.json();
    id_ = id;
    is_result_ = over;
    if (const std::optional<bool> copied = share ? host_.share(copied_) : host_.copy(copied_)) {
        note_outcome(*copied);
    }
}

void Sharing::work() {
    constexpr int slices_in_a_moment = 60;
    if (request_ && (request_->id != deal().id() || deal().progress() != Progress::over)) {
        request_.reset();
        shell_.say("You left the game before its result was copied");
    } else if (!is_ready()) {
        screen().prepare_to_share(deal(), 1);
        if (request_ && ++request_->slices % slices_in_a_moment == 0) {
            shell_.say("Working out the result...");
        }
    } else if (request_) {
        shell_.say({});
        copy(request_->share);
    }
}

void Sharing::note_outcome(bool copied) {
    const char* success = is_result_ ? "Result copied, ready to share" : "Copied {}";
    shell_.say({copied ? success : "The clipboard did not take it. The ID is {}", {id_}});
}

void Sharing::paste() {
    if (!host_.has_clipboard()) {
        shell_.say("There is no clipboard here");
    } else if (const std::string_view text = host_.paste(); text.empty()) {
        shell_.say("There is nothing to paste");
    } else if (const ParsedLaunch parsed = read_paste(text, shell_.catalogue()); parsed.problem == nullptr) {
        shell_.dealer().launch(parsed.launch);
    } else {
        shell_.say(parsed.problem);
    }
}

}  // namespace clamshell::shell
