// Questions that a listing answers: who uses a field, what starts a script, where some text occurs,
// and how much has run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/listing/listing.h"
#include "session/journal.h"
#include "session/workspace.h"

namespace ringside {

struct Reference {
    const Line* line = nullptr;
    // "writes", "tests", "uses", "starts", "installs", "requests", "calls" or "goes to".
    std::string_view verb{};

    bool operator==(const Reference&) const = default;
};

// A line that stores a script's address only installs it.
bool starts_script(const Line& line, const Edge& edge);

// Each is in order of position.
std::vector<Reference> references_to_bytes(const Listing& listing, uint32_t first, uint32_t size);
std::vector<Reference> references_to_code(const Listing& listing, Position position);
std::vector<Reference> references_to_value(const Listing& listing, const ValueType& type,
                                           int64_t value);
// The subject is a field, an address, a label, `bank:address`, the name of an enumerated value, or
// `TYPE VALUE`. Throws Error if it is none of these.
std::vector<Reference> references_to(const Listing& listing, std::string_view subject);

// The lines whose address, label, text, reading, or user's label and comment have all the words.
std::vector<const Line*> search_listing(const Listing& listing, std::string_view words,
                                        const Workspace& workspace = {});

inline constexpr std::string_view kMentions = "mentions";
// The references to a subject, if it is one, and then the other lines that mention its words.
std::vector<Reference> find_lines(const Listing& listing, std::string_view subject,
                                  const Workspace& workspace = {});

struct Coverage {
    void operator+=(const Coverage& other) { run += other.run, of += other.of; }

    size_t run = 0;
    size_t of = 0;  // instructions that the tracer can see
};

bool is_traceable(const Line& line);
Coverage coverage_of(const Listing& listing, const Script& script, const Journal& journal);
Coverage coverage_of(const Listing& listing, size_t tier, const Journal& journal);

}  // namespace ringside
