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

namespace ringside::analysis {

struct Reference {
    const scripts::Line* line = nullptr;
    // "writes", "tests", "uses", "starts", "installs", "requests", "calls" or "goes to".
    std::string_view verb{};

    bool operator==(const Reference&) const = default;
};

// A line that stores a script's address only installs it.
bool starts_script(const scripts::Line& line, const scripts::Edge& edge);

// Each is in order of position.
std::vector<Reference> references_to_bytes(const scripts::Listing& listing, uint32_t first,
                                           uint32_t size);
std::vector<Reference> references_to_code(const scripts::Listing& listing,
                                          scripts::Position position);
std::vector<Reference> references_to_value(const scripts::Listing& listing,
                                           const scripts::ValueType& type, int64_t value);
// The subject is a field, an address, a label, `bank:address`, the name of an enumerated value, or
// `TYPE VALUE`. Throws Error if it is none of these.
std::vector<Reference> references_to(const scripts::Listing& listing, std::string_view subject);

// The lines whose address, label, text, reading, or user's label and comment have all the words.
std::vector<const scripts::Line*> search_listing(const scripts::Listing& listing,
                                                 std::string_view words,
                                                 const session::Workspace& workspace = {});

inline constexpr std::string_view kMentions = "mentions";
// The references to a subject, if it is one, and then the other lines that mention its words.
std::vector<Reference> find_lines(const scripts::Listing& listing, std::string_view subject,
                                  const session::Workspace& workspace = {});

struct Coverage {
    void operator+=(const Coverage& other) { run += other.run, of += other.of; }

    size_t run = 0;
    size_t of = 0;  // instructions that the tracer can see
};

bool is_traceable(const scripts::Line& line);
Coverage coverage_of(const scripts::Listing& listing, const scripts::Script& script,
                     const session::Journal& journal);
Coverage coverage_of(const scripts::Listing& listing, size_t tier, const session::Journal& journal);

}  // namespace ringside::analysis
