// Concentration in plain C. It also builds with `cc minipairs.c`.
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define CLEAR "\033[H\033[2J"
#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define GREEN "\033[32m"
#define ON_BLUE "\033[97;44m"
#define ON_YELLOW "\033[30;103m"

enum { COLUMNS = 6, ROWS = 4, CARDS = COLUMNS * ROWS, PAIRS = CARDS / 2 };

static const char* const faces[PAIRS] = {"ant", "bat", "cat", "dog", "eel", "fox",
                                         "gnu", "hen", "jay", "owl", "pig", "yak"};
static const char* const best_file = "minipairs.best";

struct Game {
    int face[CARDS];
    bool found[CARDS];
    int up[2];  // The cards of this turn. Two that differ stay up until the next turn.
    int up_count;
    int pairs;
    int turns;
};

// Unlike rand(), this deals the same cards from the same seed on every machine.
static int random_below(uint32_t* seed, int limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int)(*seed >> 16) % limit;
}

static void deal(struct Game* game, uint32_t seed) {
    for (int card = 0; card < CARDS; ++card) {
        const int other = random_below(&seed, card + 1);
        game->face[card] = game->face[other];
        game->face[other] = card / 2;
    }
}

static void show_card(const struct Game* game, int card) {
    const bool up =
        (game->up_count > 0 && game->up[0] == card) || (game->up_count > 1 && game->up[1] == card);
    const char* face = faces[game->face[card]];
    if (game->found[card]) {
        printf(" " GREEN " %s " PLAIN, face);
    } else if (up) {
        printf(" " ON_YELLOW "[%s]" PLAIN, face);
    } else {
        printf(" " ON_BLUE "  ?  " PLAIN);
    }
}

static void show(const struct Game* game, const char* message) {
    printf(CLEAR BOLD "Pairs: %d of %d   Turns: %d" PLAIN "\n\n", game->pairs, PAIRS, game->turns);
    for (int column = 0; column < COLUMNS; ++column) {
        printf("     %c", 'a' + column);
    }
    for (int row = 0; row < ROWS; ++row) {
        printf("\n%d ", row + 1);
        for (int column = 0; column < COLUMNS; ++column) {
            show_card(game, row * COLUMNS + column);
        }
        printf("\n");
    }
    printf("\n%s\n", message);
}

// Gives -1 if the word names no card.
static int card_named(const char* word) {
    const int column = tolower((unsigned char)word[0]) - 'a';
    const int row = word[1] - '1';
    const bool on_board = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
    return on_board && word[2] == '\0' ? row * COLUMNS + column : -1;
}

// Plays a typed line, and gives the answer to it. A line with a mistake in it changes nothing.
static const char* play(struct Game* game, char* line) {
    struct Game next = *game;
    next.up_count %= 2;
    const char* word = strtok(line, " ,\t\r\n");
    if (word == NULL) {
        return "Type a card such as a1, or two such as a1 b3. Type q to stop.";
    }
    for (; word != NULL; word = strtok(NULL, " ,\t\r\n")) {
        const int card = card_named(word);
        if (card < 0) {
            return "A card is a letter from a to f and a number from 1 to 4.";
        }
        if (next.up_count == 2) {
            return "A turn has only two cards.";
        }
        if (next.found[card]) {
            return "That card's pair has been found. Choose another.";
        }
        if (next.up_count == 1 && next.up[0] == card) {
            return "Choose two different cards.";
        }
        next.up[next.up_count++] = card;
    }
    *game = next;
    if (game->up_count == 1) {
        return "Now choose a second card.";
    }
    ++game->turns;
    if (game->face[game->up[0]] != game->face[game->up[1]]) {
        return "They differ. Remember them, and choose again.";
    }
    game->found[game->up[0]] = game->found[game->up[1]] = true;
    ++game->pairs;
    return "A pair!";
}

// Gives false at the end of the input, or if the player stops.
static bool read_line(char* line, int size) {
    printf("> ");
    fflush(stdout);
    if (fgets(line, size, stdin) == NULL) {
        printf("\n");
        return false;
    }
    if (strchr(line, '\n') == NULL && !feof(stdin)) {
        // The rest of a line that is too long must not pass for the next move.
        for (int rest = 0; rest != '\n' && rest != EOF;) {
            rest = getchar();
        }
        line[0] = '\0';
    }
    return tolower((unsigned char)line[0]) != 'q' || isgraph((unsigned char)line[1]);
}

// Gives 0 if there is none yet.
static int load_best(void) {
    int best = 0;
    FILE* file = fopen(best_file, "r");
    if (file != NULL) {
        if (fscanf(file, "%9d", &best) != 1 || best < PAIRS) {
            best = 0;
        }
        fclose(file);
    }
    return best;
}

// The old score is replaced only when the new one is safely written.
static bool save_best(int turns) {
    const char* const draft = "minipairs.new";
    FILE* file = fopen(draft, "w");
    if (file == NULL) {
        return false;
    }
    const bool written = fprintf(file, "%d\n", turns) > 0;
    if (fclose(file) == 0 && written && rename(draft, best_file) == 0) {
        return true;
    }
    remove(draft);
    return false;
}

int main(void) {
    struct Game game = {0};
    deal(&game, (uint32_t)time(NULL));

    char line[80] = "";
    show(&game, play(&game, line));
    while (game.pairs < PAIRS) {
        if (!read_line(line, sizeof line)) {
            printf("You stopped with %d of %d pairs.\n", game.pairs, PAIRS);
            return 0;
        }
        show(&game, play(&game, line));
    }

    const int best = load_best();
    printf(BOLD "You won in %d turns." PLAIN " ", game.turns);
    if (best != 0 && best <= game.turns) {
        printf("Your best is %d.\n", best);
    } else if (save_best(game.turns)) {
        printf("That is your best yet.\n");
    } else {
        printf("That is your best yet, but it could not be saved.\n");
        return 1;
    }
    return 0;
}
