// Runs ten seconds of a game, by default the demo bout, and prints each script instruction.
#include <ringside/console.h>
#include <ringside/scripts.h>

#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

int main(int count, char** words) try {
    std::ifstream file(count > 1 ? words[1] : DEMO_CART, std::ios::binary);
    const std::vector<uint8_t> image(std::istreambuf_iterator<char>(file), {});
    const auto rom = ringside::Rom::parse(image);

    ringside::Console console(rom);
    ringside::Scripts scripts(rom);
    while (console.frame() < 600) {
        scripts.run_frame(console, [](const ringside::ScriptStep& step) {
            std::cout << step.frame << '\t' << step.tier << '\t' << step.address << '\t'
                      << step.text << '\t' << step.reading << '\n';
        });
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
