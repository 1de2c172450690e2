# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# How build-libraries makes each library. Sources are those of Debian 12, so that fonts, pictures and sounds decode as
# they do on Linux. Parts that Softkey does not use are switched off.

# Each comes after those that it uses.
libraries=(runtime zlib iconv fmt cli11 doctest glm json libretro toml gltf gif md png expat jpeg freetype fribidi sqlite
    sodium zstd zip archive epoxy sdl imgui amr faad ogg vorbis flac opus lame mpg123 sndfile curl httplib)

# ---- Ready-built, or only headers ----

recipe_runtime() {
    origin="Debian's MinGW-w64 and GCC, whose run-time libraries are linked in"
    keep_licence /usr/share/doc/{mingw-w64-common,gcc-mingw-w64-base}/copyright
}

recipe_zlib() {
    system_headers libz-mingw-w64-dev "/usr/$host"/include/z{lib,conf}.h
    cp "/usr/$host/lib/libz.a" "$prefix/lib"
    describe zlib -lz
}

recipe_iconv() {
    conda_package m2w64-libiconv
    local files=conda/Library/mingw-w64
    cp $files/include/iconv.h "$prefix/include"
    cp $files/lib/libiconv.a "$prefix/lib"
    keep_licence $files/share/licenses/libiconv/COPYING.LIB
}

recipe_fmt() {
    debian_source fmtlib
    cp -r include/fmt "$prefix/include"
    compile fmt -std=c++20 -Iinclude src/format.cc
    describe fmt -lfmt
}

recipe_cli11() { system_headers libcli11-dev /usr/include/CLI; }
recipe_doctest() { system_headers doctest-dev /usr/include/doctest; }
recipe_json() { system_headers nlohmann-json3-dev /usr/include/nlohmann; }
recipe_libretro() { system_headers retroarch-dev /usr/include/libretro-common/libretro.h; }

recipe_glm() {
    system_headers libglm-dev /usr/include/glm
    describe glm
}

recipe_toml() {
    system_headers libtomlplusplus-dev /usr/include/toml++
    printf '#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n' >toml.cpp
    compile tomlplusplus -std=c++20 -DTOML_HEADER_ONLY=0 -I"$prefix/include" toml.cpp
    describe tomlplusplus -ltomlplusplus -DTOML_HEADER_ONLY=0
}

# Softkey hands it pictures that are already encoded, so it needs no stb.
recipe_gltf() {
    local options=(-DTINYGLTF_NO_STB_IMAGE{,_WRITE})
    system_headers libtinygltf-dev /usr/include/tiny_gltf.h
    printf '#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n' >gltf.cpp
    compile tinygltf -std=c++20 "${options[@]}" -I"$prefix/include" gltf.cpp
    describe tinygltf -ltinygltf "${options[*]}"
}

# ---- Pictures and text ----

recipe_gif() {
    debian_source giflib
    compile gif {dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
    cp gif_lib.h "$prefix/include"
}

recipe_png() {
    debian_source libpng1.6
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    compile png -O2 png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
    cp png{,conf,libconf}.h "$prefix/include"
    describe libpng '-lpng -lz'
    keep_licence LICENSE
}

recipe_jpeg() {
    debian_source libjpeg-turbo
    with_cmake -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DCMAKE_INSTALL_LIBDIR="$prefix/lib"
}

recipe_freetype() {
    debian_source freetype
    # With a zlib of its own, it would hide the real one from the linker.
    with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

recipe_fribidi() {
    debian_source fribidi
    with_configure 'gen.tab lib' --enable-static --disable-debug CPPFLAGS=-DFRIBIDI_ENTRY=extern CC_FOR_BUILD=cc
    describe fribidi -lfribidi '-I${prefix}/include/fribidi -DFRIBIDI_ENTRY=extern'
}

recipe_expat() {
    debian_source expat
    # Debian's patches compare this with 1, as its own build defines it. CMake would leave it empty.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
    source_folder=expat with_cmake -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
    describe expat -lexpat -DXML_STATIC
    keep_licence expat/COPYING
}

# ---- Storage and hashes ----

recipe_md() {
    debian_source libmd
    touch config.h
    compile md -I. -Iinclude src/md5.c
    cp include/md5.h "$prefix/include"
    describe libmd -lmd
}

recipe_sqlite() {
    debian_source sqlite3
    make -f Makefile.linux-gcc TOP=. BCC=cc sqlite3.c
    compile sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_JSON sqlite3.c
    cp sqlite3.h "$prefix/include"
    describe sqlite3 -lsqlite3
}

recipe_sodium() {
    debian_source libsodium
    local headers=src/libsodium/include
    cp builds/msvc/version.h $headers/sodium
    compile sodium -O2 -D{CONFIGURED,NATIVE_LITTLE_ENDIAN,HAVE_TI_MODE,SODIUM_STATIC} -I$headers/sodium src/libsodium/**/*.c
    cp -r $headers/sodium{,.h} "$prefix/include"
    describe libsodium -lsodium -DSODIUM_STATIC
}

recipe_zstd() {
    # Some mirrors lack Debian 12's. Any release reads what another wrote.
    debian_source libzstd trixie
    compile zstd -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c
    cp lib/zstd{,_errors}.h "$prefix/include"
    describe libzstd -lzstd
}

recipe_zip() {
    debian_source libzip
    with_cmake -DENABLE_{BZIP2,LZMA,OPENSSL,GNUTLS,MBEDTLS,WINDOWS_CRYPTO}=OFF -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    describe libzip '-lzip -lz' -DZIP_STATIC
}

recipe_archive() {
    debian_source libarchive
    with_cmake -DENABLE_{OPENSSL,LIBB2,LZ4,LZMA,ZSTD,BZip2,LIBXML2,EXPAT,PCREPOSIX,CNG,ICONV,ACL,XATTR}=OFF \
        -DENABLE_{TAR,CPIO,CAT,TEST,WERROR}=OFF -DPOSIX_REGEX_LIB=NONE -DCMAKE_CROSSCOMPILING_EMULATOR=false
    describe libarchive '-larchive_static -lz' -DLIBARCHIVE_STATIC
}

# ---- The window ----

recipe_imgui() {
    debian_source imgui
    compile imgui -I. -I"$prefix/include/SDL2" imgui{,_draw,_tables,_widgets}.cpp misc/cpp/*.cpp backends/imgui_impl_sdl.cpp
    mkdir -p "$prefix/include/imgui"
    cp -r ./*.h backends misc "$prefix/include/imgui"
    describe imgui -limgui '-I${prefix}/include/imgui'
}

recipe_epoxy() {
    debian_source libepoxy
    local api
    for api in gl wgl; do
        python3 src/gen_dispatch.py --header --no-source --outputdir include/epoxy "registry/$api.xml"
        python3 src/gen_dispatch.py --source --no-header --outputdir src "registry/$api.xml"
    done
    printf '#define ENABLE_EGL 0\n#define ENABLE_GLX 0\n' >config.h
    compile epoxy -O0 -DEPOXY_PUBLIC=extern -I. -Iinclude src/*_dispatch.c src/dispatch_{common,wgl}.c
    cp -r include/epoxy "$prefix/include"
    describe epoxy '-lepoxy -lopengl32 -lgdi32' -DEPOXY_PUBLIC=extern
    keep_licence COPYING
}

recipe_sdl() {
    debian_source libsdl2
    with_cmake -DSDL_{SHARED,TEST,OPENGLES,VULKAN,HAPTIC,SENSOR,POWER,VIRTUAL_JOYSTICK,OFFSCREEN}=OFF
    describe sdl2 '-lSDL2 -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm' \
        '-I${prefix}/include/SDL2'
}

# ---- Sound ----

recipe_amr() {
    debian_source opencore-amr
    with_configure 'amrnb amrwb'
}

recipe_faad() {
    debian_source faad2
    compile faad -DSTDC_HEADERS -DHAVE_{STDINT_H,STRING_H,MEMCPY,STRCHR} -DPACKAGE_VERSION='"2"' -Iinclude -Ilibfaad libfaad/*.c
    cp include/neaacdec.h "$prefix/include"
    describe faad2 -lfaad
}

recipe_ogg() {
    debian_source libogg
    with_cmake -DINSTALL_DOCS=OFF
}

recipe_vorbis() {
    debian_source libvorbis
    with_cmake
}

recipe_flac() {
    debian_source flac
    with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_{ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
}

recipe_opus() {
    debian_source opus
    with_configure . --disable-{doc,extra-programs,intrinsics,rtcd,asm,stack-protector,hardening} CPPFLAGS=-D_FORTIFY_SOURCE=0
}

# libsndfile reads MP3 only where it can write it too.
recipe_lame() {
    debian_source lame
    with_configure 'include libmp3lame' --disable-{frontend,decoder,gtktest}
}

recipe_mpg123() {
    debian_source mpg123
    source_folder=ports/cmake with_cmake -DBUILD_{LIBOUT123,PROGRAMS}=OFF
}

recipe_sndfile() {
    debian_source libsndfile
    with_cmake -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_CPACK=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
    describe sndfile '-lsndfile -lFLAC -lvorbisenc -lvorbis -lopus -logg -lmp3lame -lmpg123 -lshlwapi'
}

# ---- The network ----

recipe_curl() {
    debian_source curl
    with_cmake -D{HTTP_ONLY,CURL_USE_SCHANNEL,ENABLE_UNICODE}=ON -DCURL_USE_{LIBSSH2,LIBPSL}=OFF \
        -D{BUILD_CURL_EXE,CURL_ZLIB,ENABLE_MANUAL,PICKY_COMPILER}=OFF
    describe libcurl '-lcurl -lbcrypt -lcrypt32 -lws2_32' -DCURL_STATICLIB
}

# Only the tests use it, as a server.
recipe_httplib() {
    debian_source cpp-httplib
    cp httplib.h "$prefix/include"
    describe cpp-httplib -lws2_32
}
