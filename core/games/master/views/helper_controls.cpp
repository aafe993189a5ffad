#include "core/games/master/views/helper_controls.hpp"

#include <bit>
#include <utility>

#include "core/base/wrap.hpp"
#include "core/games/board/words.hpp"

namespace clamshell::master {

using namespace shell;

namespace {

constexpr Command earlier_turn{"Earlier turn", {Key::tab}};
constexpr Command check_replies{"Check the replies", ui::Shortcut::plain('S')};
constexpr Command take_secret;

constexpr SecretDialog::Purpose to_check{
    "Check the replies", "Enter the true code, to see which replies were wrong.", {"Check", &take_secret}};

}  // namespace

bool HelperControls::editing() const {
    return phase_ == Phase::asking || phase_ == Phase::contradiction ||
           (!automatic_ && phase_ <= Phase::guessing && !deal().over());
}

int HelperControls::turn_at_fault() const {
    return secret_ ? std::countr_zero(deal().misjudged(*secret_)) : blamed_;
}

TurnSet HelperControls::suspects() const {
    if (phase_ != Phase::contradiction) {
        return 0;
    }
    return secret_ ? deal().misjudged(*secret_) : suspects_;
}

Status HelperControls::status() const {
    if (phase_ < Phase::cracked) {
        return Status::playing;
    }
    return (phase_ == Phase::cracked) != automatic_ ? Status::won : Status::lost;
}

std::optional<Reply> HelperControls::true_reply(int turn) const {
    if (!secret_ || (deal().misjudged(*secret_) >> turn & 1) == 0) {
        return std::nullopt;
    }
    return score(deal().turns()[turn].guess, *secret_);
}

Reply HelperControls::reply() const {
    return correcting() && !reply_touched_ && !has_correction() ? true_reply(turn_).value_or(reply_) : reply_;
}

void HelperControls::enter() {
    secret_.reset();
    unsent_.reset();
    recount();
    list_.showing(deal().setup().space, deal().turns());  // It may be open while another copy plays on.
}

void HelperControls::recount() {
    phase_ = Phase::counting;
    hint_waits_ = automatic_;
    probe_.reset();
    solver_.counter.start(deal().setup().space, deal().turns());
    edit(deal().played());
}

void HelperControls::work() {
    if (phase_ == Phase::counting) {
        if (solver_.counter.step()) {
            after_count();
        }
    } else if (phase_ == Phase::guessing) {
        if (solver_.hint.step()) {
            take_guess();
        }
    } else if (solver_.fault.step()) {
        blamed_ = solver_.fault.turn();
        suspects_ = solver_.fault.suspects();
        one_slip_ = solver_.fault.fewest_slips() == 1;
        phase_ = Phase::contradiction;
        offer(blamed_);
        shell().say("These replies cannot all be true");
    }
}

void HelperControls::after_count() {
    if (const int misjudged = secret_ ? std::popcount(deal().misjudged(*secret_)) : 0; misjudged > 0) {
        phase_ = Phase::contradiction;
        offer(turn_at_fault());
        shell().say(misjudged == 1 ? Text("One reply is wrong") : Text("{} replies are wrong", {misjudged}));
        return;
    }
    if (secret_) {
        shell().say("Every reply agrees with that code");
        secret_.reset();
    }
    if (solver_.counter.remaining(deal().played()) == 0) {
        phase_ = Phase::blaming;
        solver_.fault.start(deal().setup().space, deal().turns());
    } else if (deal().over()) {
        phase_ = deal().cracked() ? Phase::cracked : Phase::survived;
        edit(deal().played());
        if (!std::exchange(deal().replies_agree, true) && status() == Status::won) {
            shell().start_motion();
        }
    } else if (hint_waits_) {
        start_guess();
    } else {
        phase_ = Phase::asking;
    }
}

void HelperControls::start_guess() {
    phase_ = Phase::guessing;
    solver_.start_hint(deal().setup(), deal().turns());
}

void HelperControls::take_guess() {
    const Hint hint = *solver_.hint.result();
    phase_ = Phase::asking;
    deal().next_row.fill(hint.guess);
    probe_ = hint.probe ? std::optional(hint.guess) : std::nullopt;
    offer(deal().played());
    if (!automatic_) {
        shell().say(in_words(hint));
    }
}

void HelperControls::edit(int turn) {
    turn_ = turn;
    reply_ = {};
    reply_touched_ = false;
    digits_owed_ = 0;
    if (correcting()) {
        reply_ = deal().turns()[turn].reply;
        earlier_row_ = OpenRow(deal().setup().space);
        earlier_row_.fill(deal().turns()[turn].guess);
    } else if (unsent_ && unsent_->guess == row().balls()) {
        reply_ = unsent_->reply;
        reply_touched_ = true;
    }
    int gap = 0;
    while (gap < pegs() && row().balls()[gap] != 0) {
        ++gap;
    }
    row().move_to(gap);
    field_ = !automatic_ && gap < pegs() ? Field::guess : Field::right;
}

void HelperControls::offer(int turn) {
    if (!correcting()) {
        edit(turn);
    }
}

void HelperControls::go_to(int turn) {
    if (!correcting()) {
        unsent_ =
            reply_touched_ && digits_owed_ == 0 ? std::optional(Turn{row().balls(), reply_}) : std::nullopt;
    }
    if (turn == turn_ || (has_correction() && !send_turn())) {
        return;
    }
    edit(std::min(turn, deal().played()));
}

/// The player stands by this turn, so the next one that is marked opens.
void HelperControls::pass_over() {
    shell().say({"Turn {} is unchanged", {turn_ + 1}});
    int next = turn_;
    do {
        next = wrapped(next + 1, 0, last_turn());
    } while (next != turn_ && !suspect(next));
    edit(next);
}

Actions HelperControls::actions() const {
    const Action home{"Home", &commands::home};
    const Action set_up{"Set up", &commands::set_up};
    const Action undo{"Undo", &commands::undo};
    if (phase_ >= Phase::cracked) {
        return {.primary = {"New game", &commands::new_game},
                .secondary = set_up,
                .tertiary = undo,
                .cancel = home};
    }
    const char* send = automatic_ ? "Reply" : "Add";
    const Action primary{editing() && correcting() ? "Correct" : send, &commands::accept};
    const bool fresh = deal().played() == 0;
    if (automatic_) {
        return {unexplained() && !reply_touched_ ? Action{"Check", &check_replies} : primary,
                fresh ? set_up : Action{"Earlier", &earlier_turn},
                fresh ? Action{"Help", &commands::help} : undo, home};
    }
    return {primary, {"Hint", &give_hint}, fresh ? set_up : Action{"List", &list_codes}, home};
}

Commands HelperControls::commands() const {
    static constexpr std::array list{&commands::undo, &earlier_turn, &check_replies, &list_codes, &give_hint};
    return Commands(list).first(list.size() - (automatic_ ? 1 : 0));
}

Refusal HelperControls::refusal(const Command& command) const {
    const bool looks_back = (command == commands::undo && (automatic_ || row().balls() == Code{})) ||
                            command == earlier_turn || command == check_replies;
    if (looks_back && deal().played() == 0) {
        return "There is no earlier turn";
    }
    if (command != commands::accept && command != earlier_turn && command != give_hint) {
        return nullptr;
    }
    if (busy() || !editing()) {
        return busy() ? "The computer is still thinking" : "The game is over";
    }
    return command == give_hint && phase_ == Phase::contradiction && !has_correction()
               ? "Correct the replies first"
               : nullptr;
}

void HelperControls::run(const Command& command) {
    // These are about the turns as they show, so a correction is made first.
    const bool reads_turns = command == give_hint || command == list_codes || command == check_replies;
    if (reads_turns && has_correction() && !send_turn()) {
        return;
    }
    if (command == commands::accept) {
        send_turn();
    } else if (command == earlier_turn) {
        go_to(wrapped(turn_ - 1, 0, last_turn()));
    } else if (command == commands::undo) {
        undo();
    } else if (command == give_hint) {
        go_to(deal().played());
        hint_waits_ = true;
        if (phase_ != Phase::counting) {
            start_guess();
        }
    } else if (command == list_codes) {
        shell().open(list_.showing(deal().setup().space, deal().turns()));
    } else if (command == check_replies) {
        shell().open(secret_dialog_.asking(to_check, deal().setup()));
    } else if (command == take_secret) {
        secret_ = secret_dialog_.code();
        recount();
    }
}

/// What has been typed goes first, and only then a whole turn.
void HelperControls::undo() {
    if (!has_correction()) {
        unsent_.reset();
    }
    if (has_correction()) {
        edit(turn_);
    } else if (!automatic_ && editing() && !correcting() && row().balls() != Code{}) {
        row().clear();
        edit(turn_);
    } else {
        deal().undo();
        recount();
    }
}

bool HelperControls::send_turn() {
    const Turn turn{row().balls(), reply()};
    const bool is_new = !correcting();
    const int played = deal().played();
    if (const char* complaint = complaint_about(turn.guess, deal().setup().space)) {
        shell().say(complaint);
    } else if (digits_owed_ > 0) {
        ask_again("Type both numbers of the reply again");
    } else if (!automatic_ && is_new && !reply_touched_) {
        field_ = Field::right;
        shell().say("Now enter its reply: right, then wrong");
    } else if (phase_ == Phase::contradiction && !is_new && turn == deal().turns()[turn_]) {
        pass_over();
    } else if (is_new ? deal().add(turn) : deal().correct(turn_, turn)) {
        if (is_new) {
            deal().next_row.clear();
            unsent_.reset();
        } else if (deal().played() < played) {
            shell().say("The later turns are gone. Undo brings them back");
        }
        recount();
        return true;
    } else if (reply_.right + reply_.wrong > pegs()) {
        shell().say({"A reply cannot count more than {} balls", {pegs()}});
    } else {
        shell().say("With all others right, one ball cannot be misplaced");
    }
    return false;
}

void HelperControls::handle_key(Key key) {
    if (!editing()) {
        return;
    }
    if (key == Key::escape) {
        go_back();
    } else if (field_ != Field::guess) {
        edit_reply(key);
    } else if ((key == Key::right && row().cursor() == pegs() - 1) || input_.handle_key(row(), key)) {
        field_ = Field::right;
    }
}

void HelperControls::go_back() {
    if (phase_ == Phase::guessing) {
        phase_ = Phase::asking;
        shell().say("Hint cancelled");
    } else if (secret_) {
        enter();
    } else {
        if (!correcting()) {
            unsent_.reset();
        }
        edit(phase_ == Phase::contradiction ? turn_at_fault() : last_turn());
    }
}

void HelperControls::edit_reply(Key key) {
    const Point arrow = direction_of(key);
    const bool rubs_out_a_ball = key == Key::backspace && !reply_touched_ && !correcting();
    if (const std::optional<int> digit = digit_of(key)) {
        set_count(*digit);
    } else if (!automatic_ && field_ == Field::right && (arrow.x < 0 || rubs_out_a_ball)) {
        field_ = Field::guess;
        row().move_to(pegs() - 1);
        if (rubs_out_a_ball) {
            row().erase();
        }
    } else if (arrow.x != 0) {
        field_ = arrow.x < 0 ? Field::right : Field::wrong;
    } else if (arrow.y != 0) {
        digits_owed_ = 0;
        std::uint8_t& count = count_to_change();
        count = static_cast<std::uint8_t>(wrapped(count - arrow.y, 0, pegs()));
    } else if (key == Key::backspace) {
        reply_ = {};
        reply_touched_ = correcting();
        field_ = Field::right;
    }
}

std::uint8_t& HelperControls::count_to_change() {
    reply_ = reply();
    reply_touched_ = true;
    return field_ == Field::right ? reply_.right : reply_.wrong;
}

void HelperControls::set_count(int count) {
    if (count > pegs()) {
        ask_again({"A reply cannot count more than {} balls", {pegs()}});
        return;
    }
    digits_owed_ = std::max(digits_owed_ - 1, 0);
    count_to_change() = static_cast<std::uint8_t>(count);
    field_ = field_ == Field::right ? Field::wrong : Field::right;
}

void HelperControls::ask_again(const Text& why) {
    shell().say(why);
    field_ = Field::right;
    digits_owed_ = 2;
}

void HelperControls::handle_tap(int spot) {
    if (spot == advice_spot) {
        shell().run(check_replies);
    } else if (spot >= right_spot) {
        digits_owed_ = 0;
        field_ = spot < wrong_spot ? Field::right : Field::wrong;
        set_count(spot - (field_ == Field::right ? right_spot : wrong_spot));
    } else if (spot >= turn_spot) {
        go_to(spot - turn_spot);
    } else if (field_ != Field::guess) {
        field_ = Field::guess;
        row().move_to(spot);
    } else if (input_.handle_tap(row(), spot)) {
        field_ = Field::right;
    }
}

bool HelperControls::handle_gesture(const ui::Gesture& gesture) {
    if (automatic_ || !editing() || !input_.handle_gesture(row(), gesture)) {
        return false;
    }
    const bool whole = flaw_in(row().balls(), deal().setup().space) == Flaw::none;
    field_ = whole && gesture.kind == ui::Gesture::Kind::drop ? Field::right : Field::guess;
    return true;
}

}  // namespace clamshell::master
