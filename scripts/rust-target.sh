# shellcheck shell=bash
# Makes a cross-compiling target available to cargo.

add_rust_target() { # TARGET
  [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] || timeout 120 rustup target add "$1" 2>/dev/null || build_std "$1"
}

# Where rustup lacks the target, the standard library is built once from its source.
build_std() { # TARGET
  local rust work library out name=${1^^} features=
  rust=$(rustc -V | cut -d' ' -f2)
  work=$(realpath -m "${CARGO_TARGET_DIR:-target}")/std-$1-$rust
  out=$work/sysroot/lib/rustlib/$1/lib
  if [ ! -e "$work/built" ]; then
    library=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [ ! -d "$library" ]; then
      command -v micromamba >/dev/null ||
        { echo "micromamba is missing: it fetches Rust's source; or run: rustup target add $1" >&2; exit 1; }
      library=$work/source/lib/rustlib/src/rust/library
      [ -d "$library" ] || micromamba create -q -y -p "$work/source" -c conda-forge --no-deps "rust-src=$rust" || exit
    fi
    [[ $1 != *windows* ]] || features="backtrace panic-unwind"
    RUSTC_BOOTSTRAP=1 CARGO_PROFILE_RELEASE_DEBUG=false \
      RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes --cap-lints=warn" \
      cargo build --release --locked --target "$1" --target-dir "$work/build" \
      --manifest-path "$library/sysroot/Cargo.toml" --features "$features"
    mkdir -p "$out"
    cp "$work/build/$1/release/deps/"*.{rlib,rmeta} "$out/"
    if [[ $1 == *windows* ]]; then
      for part in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$1" --emit=obj -O --cap-lints=allow \
          -o "$out/$part.o" "$library/rtstartup/$part.rs"
      done
    fi
    touch "$work/built"
  fi
  export "CARGO_TARGET_${name//-/_}_RUSTFLAGS=--sysroot $work/sysroot"
}
