// Each benchmark measures one thing and prints its figures. main.cpp has their names.
#pragma once

namespace ringside::bench {

void speed();
void modes();
void copies();
void memory();
void history();
void long_history();
void panels();
void windows();

}  // namespace ringside::bench
