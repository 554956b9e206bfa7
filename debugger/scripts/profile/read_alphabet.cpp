// A text type's `letters`, `words` and `dictionary`.
#include "ringside/rom.h"
#include "scripts/profile/alphabet.h"
#include "scripts/profile/sections.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

void give_meaning(const Section& entry, int64_t byte, const std::string& text, Alphabet& alphabet) {
    if (byte < 0 || byte > 0xFF) entry.fail("only the bytes $00 to $FF can stand for text");
    if (text.size() > Alphabet::kLongestWord) entry.fail("a word may have 64 bytes at most");
    if (printable(text) != text) entry.fail("expected no control characters");
    alphabet.meanings[byte] = text;
}

void read_letters(const Section& entry, Alphabet& alphabet) {
    const std::string text = entry.text();
    const auto continues_letter = [&](size_t i) { return (text[i] & 0xC0) == 0x80; };
    int64_t byte = entry.key_number();
    for (size_t start = 0, end = 1; start < text.size(); start = end++, ++byte) {
        while (end < text.size() && continues_letter(end)) ++end;
        give_meaning(entry, byte, text.substr(start, end - start), alphabet);
    }
}

// Words in the ROM, one after another or each behind a pointer.
class DictionaryReader {
public:
    DictionaryReader(const Section& table, const Layout& layout) : table_(table), layout_(layout) {
        if (static_cast<bool>(table["size"]) == static_cast<bool>(table["ends"])) {
            table.fail("expected either the size of each word, or how it ends");
        }
        size_ = table["size"].number_or(0, 1, Alphabet::kLongestWord);
        ends_at_top_bit_ = table["ends"].is_text() && lower_case(table["ends"].text()) == "top_bit";
        if (table["ends"] && !ends_at_top_bit_) terminator_ = table["ends"].number(0, 0xFF);
    }

    void add_words(Alphabet& alphabet) const {
        const Alphabet letters = alphabet;
        const int64_t first = table_["first"].number(0, 0xFF);
        const int64_t count = table_["count"].number_or(0x100 - first, 1, 0x100 - first);
        const bool has_pointers = static_cast<bool>(table_["pointers"]);
        const Position start = table_[has_pointers ? "pointers" : "at"].position(layout_);
        const bool is_split = has_pointers && table_["high"];
        const Position highs = is_split ? table_["high"].position(layout_) : start + 1;
        if (!table_.rom()) return;
        Position next = start;
        for (int64_t i = 0; i < count; ++i) {
            const size_t step = is_split ? i : 2 * i;
            if (has_pointers) {
                next = layout_.position(layout_.bank(start),
                                        byte_at(start + step) | byte_at(highs + step) << 8);
            }
            alphabet.meanings[first + i] = take_word(next, letters);
        }
    }

private:
    uint8_t byte_at(Position position) const {
        const auto offset = layout_.stored_at(position);
        if (!offset || *offset >= table_.rom()->prg.size()) {
            table_.fail("it leads to " + layout_.text(position) + ", which is not in the ROM");
        }
        return table_.rom()->prg[*offset];
    }

    // Empty, unless all of it is known letters.
    std::string take_word(Position& next, const Alphabet& letters) const {
        std::string word;
        bool is_known = true;
        for (size_t i = 0; size_ == 0 || i < size_; ++i) {
            if (i > Alphabet::kLongestWord) table_.fail("a word has no end; check count and ends");
            const uint8_t byte = byte_at(next);
            next = next + 1;
            if (byte == terminator_) break;
            const std::string& letter = letters.meanings[ends_at_top_bit_ ? byte & 0x7F : byte];
            is_known = is_known && !letter.empty();
            word += letter;
            if (ends_at_top_bit_ && byte >= 0x80) break;
        }
        return is_known && word.size() <= Alphabet::kLongestWord ? word : "";
    }

    const Section& table_;
    const Layout& layout_;
    size_t size_ = 0;
    bool ends_at_top_bit_ = false;
    std::optional<uint8_t> terminator_;
};

}  // namespace

std::shared_ptr<const Alphabet> read_alphabet(const Section& type, const Profile& profile) {
    if (!type["letters"] && !type["words"] && !type["dictionary"]) return nullptr;
    Alphabet alphabet;
    if (!type["letters"]) {
        alphabet = Alphabet::or_ascii(type["like"].type_or(profile, "u8")->alphabet.get());
    }
    for (const Section& entry : type["letters"].members()) read_letters(entry, alphabet);
    for (const Section& table : type.tables("dictionary")) {
        DictionaryReader(table, profile.layout).add_words(alphabet);
    }
    for (const Section& entry : type["words"].members()) {
        give_meaning(entry, entry.key_number(), entry.text(), alphabet);
    }
    return std::make_shared<const Alphabet>(std::move(alphabet));
}

}  // namespace ringside::scripts
