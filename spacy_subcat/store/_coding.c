/* `PlainCoder` and `plain_decode` of `coding.py`, several times as fast. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>

#define TABLES 3

typedef struct { char *start; size_t size, room; } Buffer;
typedef struct { PyObject *key; uint32_t hash; int32_t code; } Entry;

typedef struct {
    PyObject_HEAD
    PyObject *name_of;
    Entry *entries; /* a hash table, less than half full; its size is a power of two */
    size_t size, used;
    Buffer text, ends, tables[TABLES];
} Coder;

static bool append(Buffer *buffer, const void *data, size_t size) {
    if (buffer->size + size > buffer->room) {
        size_t room = 2 * (buffer->size + size);
        char *start = PyMem_Realloc(buffer->start, room);
        if (!start) return PyErr_NoMemory();
        buffer->start = start, buffer->room = room;
    }
    if (size) memcpy(buffer->start + buffer->size, data, size);
    buffer->size += size;
    return true;
}

/* A key is a string, or a tuple of strings, booleans and None. Neither function runs Python code. */
static uint32_t hash_of(PyObject *key) {
    if (PyUnicode_Check(key)) return PyUnicode_Type.tp_hash(key);
    if (!PyTuple_Check(key)) return (uintptr_t)key >> 4;
    uint32_t hash = 0;
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(key); at++) hash = 1000003 * hash ^ hash_of(PyTuple_GET_ITEM(key, at));
    return hash ^ hash >> 16;
}

static bool are_equal(PyObject *one, PyObject *other) {
    if (PyUnicode_Check(one)) return PyUnicode_Check(other) && PyUnicode_Compare(one, other) == 0;
    if (!PyTuple_Check(one) || !PyTuple_Check(other) || PyTuple_GET_SIZE(one) != PyTuple_GET_SIZE(other)) return false;
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(one); at++) {
        PyObject *mine = PyTuple_GET_ITEM(one, at), *its = PyTuple_GET_ITEM(other, at);
        if (mine != its && !are_equal(mine, its)) return false;
    }
    return true;
}

static Entry *place_of(Coder *self, PyObject *key, uint32_t hash) {
    for (size_t at = hash;; at++) {
        Entry *entry = &self->entries[at & (self->size - 1)];
        if (!entry->key || entry->key == key || (entry->hash == hash && are_equal(entry->key, key))) return entry;
    }
}

static bool make_room(Coder *self) {
    Entry *old = self->entries;
    size_t old_size = self->size, size = old ? 2 * old_size : 1024;
    Entry *entries = PyMem_Calloc(size, sizeof *entries);
    if (!entries) return PyErr_NoMemory();
    self->entries = entries, self->size = size;
    for (size_t at = 0; at < old_size; at++)
        if (old[at].key) *place_of(self, old[at].key, old[at].hash) = old[at];
    PyMem_Free(old);
    return true;
}

/* -1 after an error. */
static int32_t code_of(Coder *self, PyObject *key) {
    uint32_t hash = hash_of(key);
    Entry *entry = place_of(self, key, hash);
    if (entry->key) return entry->code;
    int32_t code = self->ends.size / sizeof(int64_t);
    if (PyTuple_Check(key)) {
        PyObject *name = PyObject_CallOneArg(self->name_of, key);
        code = name ? code_of(self, name) : -1;
        Py_XDECREF(name);
    } else {
        Py_ssize_t size;
        const char *text = PyUnicode_AsUTF8AndSize(key, &size);
        if (!text || !append(&self->text, text, size)) return -1;
        if (!append(&self->ends, &(int64_t){self->text.size}, sizeof(int64_t))) return -1;
    }
    if (code < 0 || (2 * ++self->used >= self->size && !make_room(self))) return -1;
    *place_of(self, key, hash) = (Entry){Py_NewRef(key), hash, code};
    return code;
}

static Buffer *table_of(Coder *self, PyObject *number) {
    long at = PyLong_AsLong(number);
    if (at >= 0 && at < TABLES) return &self->tables[at];
    if (!PyErr_Occurred()) PyErr_SetString(PyExc_IndexError, "no such table");
    return NULL;
}

static PyObject *add(Coder *self, PyObject *const *args, Py_ssize_t count) {
    if (!count) return PyErr_Format(PyExc_TypeError, "no table");
    Buffer *table = table_of(self, args[0]);
    for (Py_ssize_t at = 1; table && at < count; at++) {
        int32_t cell = PyLong_Check(args[at]) ? PyLong_AsLong(args[at]) : code_of(self, args[at]);
        if ((cell == -1 && PyErr_Occurred()) || !append(table, &cell, sizeof cell)) return NULL;
    }
    return table ? Py_NewRef(Py_None) : NULL;
}

static PyObject *bytes_of(Buffer *buffer) {
    return buffer ? PyBytes_FromStringAndSize(buffer->start, buffer->size) : NULL;
}

static PyObject *cells(Coder *self, PyObject *table) { return bytes_of(table_of(self, table)); }

static PyObject *strings(Coder *self, PyObject *unused) {
    return Py_BuildValue("NN", bytes_of(&self->text), bytes_of(&self->ends));
}

static PyObject *new_coder(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *name_of;
    Coder *self = PyArg_ParseTuple(args, "O", &name_of) ? (Coder *)type->tp_alloc(type, 0) : NULL;
    if (!self) return NULL;
    self->name_of = Py_NewRef(name_of);
    if (!make_room(self)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void free_coder(Coder *self) {
    for (size_t at = 0; at < self->size; at++) Py_XDECREF(self->entries[at].key);
    for (int at = 0; at < TABLES; at++) PyMem_Free(self->tables[at].start);
    PyMem_Free(self->entries);
    PyMem_Free(self->text.start);
    PyMem_Free(self->ends.start);
    Py_DECREF(self->name_of);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {
    {"add", (PyCFunction)(void (*)(void))add, METH_FASTCALL, NULL},
    {"cells", (PyCFunction)cells, METH_O, NULL},
    {"strings", (PyCFunction)strings, METH_NOARGS, NULL},
    {NULL},
};
static PyTypeObject CoderType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "spacy_subcat.store._coding.Coder",
    .tp_basicsize = sizeof(Coder),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = new_coder,
    .tp_dealloc = (destructor)free_coder,
    .tp_methods = methods,
};

static PyObject *string_of(int32_t code, Py_buffer *text, Py_buffer *offsets, PyObject *known) {
    int64_t span[2] = {-1, -1};
    if (code < 0 || code >= PyList_GET_SIZE(known)) return PyErr_Format(PyExc_ValueError, "no such string");
    if (PyList_GET_ITEM(known, code) == Py_None) {
        if (code + 2 <= offsets->len / 8) memcpy(span, (int64_t *)offsets->buf + code, sizeof span);
        if (span[0] < 0 || span[0] > span[1] || span[1] > text->len)
            return PyErr_Format(PyExc_ValueError, "no such string");
        PyObject *string = PyUnicode_DecodeUTF8((char *)text->buf + span[0], span[1] - span[0], NULL);
        if (!string) return NULL;
        PyList_SetItem(known, code, string);
    }
    return Py_NewRef(PyList_GET_ITEM(known, code));
}

static PyObject *decode(PyObject *module, PyObject *args) {
    Py_buffer cells, text, offsets;
    const char *columns;
    PyObject *known;
    if (!PyArg_ParseTuple(args, "y*sy*y*O!", &cells, &columns, &text, &offsets, &PyList_Type, &known)) return NULL;
    PyObject *values = PyList_New(cells.len / 4);
    const char *column = columns;
    for (Py_ssize_t at = 0; values && at < cells.len / 4; at++) {
        int32_t cell = ((int32_t *)cells.buf)[at];
        PyObject *value = *column == 's' ? string_of(cell, &text, &offsets, known) : PyLong_FromLong(cell);
        PyList_SET_ITEM(values, at, value);
        if (!value) Py_CLEAR(values);
        if (!*column || !*++column) column = columns;
    }
    PyBuffer_Release(&cells);
    PyBuffer_Release(&text);
    PyBuffer_Release(&offsets);
    return values;
}

static PyMethodDef functions[] = {{"decode", decode, METH_VARARGS, NULL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_coding", NULL, -1, functions};

PyMODINIT_FUNC PyInit__coding(void) {
    PyObject *made = PyModule_Create(&module);
    if (made && PyModule_AddType(made, &CoderType) < 0) Py_CLEAR(made);
    return made;
}
