// C++ values that Lua owns. T names itself with a constant kName.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "lua/runtime/call.h"

namespace ringside::lua {

// Pushes the metatable of such objects, which scripts cannot reach.
template <typename T>
void push_metatable(lua_State* state) {
    if (!luaL_newmetatable(state, T::kName)) return;
    lua_pushstring(state, T::kName);
    lua_setfield(state, -2, "__metatable");
    lua_pushcfunction(state, [](lua_State* thread) {
        T* object = static_cast<T*>(lua_touserdata(thread, 1));
        std::destroy_at(object);    // assigning to a string would keep its buffer
        std::construct_at(object);  // it may yet be seen by a finalizer
        return 0;
    });
    lua_setfield(state, -2, "__gc");
}

// A default T must own nothing. The object is made larger by what it owns, so that the collector
// and the limit on memory both feel its weight.
template <typename T>
void give_object(Call& call, T value, size_t owned_bytes) {
    push_metatable<T>(call.state);
    void* room = lua_newuserdata(call.state, sizeof(T) + owned_bytes);
    std::construct_at(static_cast<T*>(room), std::move(value));
    lua_insert(call.state, -2);
    lua_setmetatable(call.state, -2);
    call.results++;
}

template <typename T>
T& object_at(const Call& call, int index) {
    return *static_cast<T*>(luaL_checkudata(call.state, index, T::kName));
}

}  // namespace ringside::lua
