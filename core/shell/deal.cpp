#include "core/shell/deal.hpp"

namespace clamshell::shell {

void Deal::start(const GameId& id, bool replay, bool follows) {
    if (!follows) {
        clear(*id.game);
    }
    deal(id);
    dealt_ = true;
    replay_ = replay;
}

void Deal::clear(const GameInfo& game) {
    deal({&game, game.first_setup});
    dealt_ = replay_ = false;
}

save::Bytes Deal::write(std::span<std::uint8_t> room) const {
    save::NumberWriter numbers(room);
    save::SectionWriter out(numbers);
    write_moves(out);
    out.finish();
    return room.first(std::min(numbers.size(), room.size()));
}

bool Deal::read(save::SectionReader in, bool replay) {
    read_moves(in);
    dealt_ = in.finish();
    replay_ = replay;
    return dealt_;
}

}  // namespace clamshell::shell
