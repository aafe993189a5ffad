#include "core/games/board/words.hpp"

namespace clamshell::master {

using namespace shell;

Text in_words(const Setup& setup) {
    const auto& [pegs, colours, repeats] = setup.space;
    return {"{}: {} balls, {} colours, {}",
            {preset_names[preset_of(setup)], pegs, colours, repeats ? "repeats allowed" : "no repeats"}};
}

const char* in_brief(const Setup& setup) {
    return setup.space.repeats ? "Colours may repeat" : "No colour twice";
}

Text in_words(Reply reply) {
    return {"{} in the right place, {} in the wrong place", {reply.right, reply.wrong}};
}

const char* in_words(const Hint& hint) {
    return hint.probe ? "Hint: a probe that cannot win, but tells the most" : "Hint: this could be the code";
}

Text in_words(Code code, int pegs) {
    Text text;
    for (int place = 0; place < pegs; ++place) {
        text = {code[place] == 0 ? "{}{}empty" : "{}{}{}", {text, place > 0 ? " " : "", code[place] % 10}};
    }
    return text;
}

Text in_words(const Turn& turn, int index, int pegs) {
    return {"Turn {} was {}: {}", {index + 1, in_words(turn.guess, pegs), in_words(turn.reply)}};
}

const char* complaint_about(Code row, const CodeSpace& space) {
    const Flaw flaw = flaw_in(row, space);
    if (flaw == Flaw::repeat) {
        return "No colour may be used twice in this game";
    }
    return flaw == Flaw::none ? nullptr : "Not all spaces filled...";
}

Text in_digits(Code code, int pegs) {
    Text text;
    for (int place = 0; place < pegs; ++place) {
        text = {"{}{}", {text, code[place] % 10}};
    }
    return text;
}

Text objection_to(Code row, int pegs, const Turn& turn, int index) {
    const auto [right, wrong] = turn.reply;
    for (int place = 0; place < pegs; ++place) {
        const bool played = (colours_of(turn.guess) >> row[place] & 1) != 0;
        if (row[place] != 0 && right + wrong == (played ? 0 : pegs)) {
            return {"turn {} ruled out colour {}", {index + 1, row[place] % 10}};
        }
    }
    for (int place = 0; place < pegs; ++place) {
        if (right == 0 && row[place] == turn.guess[place]) {
            return {"turn {} ruled out colour {} in place {}", {index + 1, row[place] % 10, place + 1}};
        }
    }
    const Reply earned = score(turn.guess, row);
    const bool black = contradicts_places(row, pegs, turn);
    const bool more = black ? earned.right > right : earned.right + earned.wrong > right + wrong;
    return {"turn {} would have had {} {}pegs", {index + 1, more ? "more" : "fewer", black ? "black " : ""}};
}

void describe_setup(Description& out, const Setup& setup) {
    out.number("pegs", setup.space.pegs);
    out.number("colours", setup.space.colours);
    out.number("turns", setup.turns);
    out.flag("repeats", setup.space.repeats);
}

void describe_code(Description& out, const char* key, Code code, int pegs) {
    const auto balls = out.array(key);
    for (int place = 0; place < pegs; ++place) {
        out.number(no_key, code[place]);
    }
}

void describe_crosses(Description& out, const OpenRow& row) {
    const auto colours = out.array("crossed_out");
    for (int colour = 1; colour <= row.colours(); ++colour) {
        if (row.crossed_out(colour)) {
            out.number(no_key, colour);
        }
    }
}

void describe_rows(Description& out, std::span<const Turn> turns, int pegs) {
    const auto rows = out.array("rows");
    for (const auto& [guess, reply] : turns) {
        const auto row = out.object();
        describe_code(out, "guess", guess, pegs);
        out.number("right", reply.right);
        out.number("wrong", reply.wrong);
    }
}

}  // namespace clamshell::master
