// Opens a game, which may be in a zip, and enters a scene. Prints the odds of the opponent's next
// choice, and then what the scripts patch in a fork in which the player throws a punch.
#include <ringside/emulator.h>

#include <iostream>

int main(int count, char** words) try {
    if (count != 3) throw ringside::Error("usage: what_if GAME.zip SCENE");
    ringside::Emulator game(words[1], {{"scene", words[2]}});
    game.run(10);

    ringside::Emulator fork = game.fork();
    fork.step("B");
    fork.run(589);

    std::cout << "Odds at frame " << game.frame() << '\n';
    for (const ringside::Datum& row : game.query("odds").rows) {
        std::cout << row["count"].integer() << " of " << row["of"].integer() << ": "
                  << row["outcome"].text() << '\n';
    }
    std::cout << "Patches up to frame " << fork.frame() << '\n' << fork.query("patches").text;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
