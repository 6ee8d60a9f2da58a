/* `cells.split_cells`, without a string for each cell that was seen a short while ago. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#define REMEMBERED (1 << 14) /* small enough to stay in the processor's cache */
#define MAX_REMEMBERED_BYTES 200

typedef struct {
    PyObject *convert, *written, *value;
} Cell;

/* A cell's hash gives it one place, which it takes from whatever cell was there. */
static Cell remembered[REMEMBERED];

static PyObject *value_of(PyObject *convert, const char *start, Py_ssize_t size, uint32_t hash) {
    Cell *cell = &remembered[((hash + (uint32_t)(uintptr_t)convert) * 2654435761u >> 16) % REMEMBERED];
    if (cell->convert == convert && PyBytes_GET_SIZE(cell->written) == size) {
        if (memcmp(PyBytes_AS_STRING(cell->written), start, size) == 0) return Py_NewRef(cell->value);
    }
    PyObject *text = PyUnicode_DecodeUTF8(start, size, NULL);
    if (!text) return NULL;
    PyObject *value = PyObject_CallOneArg(convert, text);
    Py_DECREF(text);
    if (!value || size > MAX_REMEMBERED_BYTES) return value;
    PyObject *written = PyBytes_FromStringAndSize(start, size);
    if (!written) {
        Py_DECREF(value);
        return NULL;
    }
    Cell old = *cell;
    *cell = (Cell){Py_NewRef(convert), written, Py_NewRef(value)};
    Py_XDECREF(old.convert);
    Py_XDECREF(old.written);
    Py_XDECREF(old.value);
    return value;
}

static PyObject *split_cells(PyObject *module, PyObject *args) {
    const char *at;
    Py_ssize_t size;
    PyObject *converters;
    if (!PyArg_ParseTuple(args, "s#O!", &at, &size, &PyTuple_Type, &converters)) return NULL;
    const char *end = at + size;
    Py_ssize_t width = PyTuple_GET_SIZE(converters), rows = 1;
    for (const char *next = at; (next = memchr(next, '\n', end - next)); next++) rows++;

    PyObject *columns = PyTuple_New(width);
    if (!columns) return NULL;
    for (Py_ssize_t column = 0; column < width; column++) {
        PyObject *values = PyList_New(rows + 1);
        if (!values) goto failed;
        PyList_SET_ITEM(values, 0, Py_NewRef(Py_None));
        PyTuple_SET_ITEM(columns, column, values);
    }
    for (Py_ssize_t row = 1; row <= rows; row++) {
        for (Py_ssize_t column = 0; column < width; column++) {
            const char *start = at;
            uint32_t hash = 0;
            while (at < end && *at != '\t' && *at != '\n') hash = 33 * hash + (unsigned char)*at++;
            if ((at < end && *at == '\t') != (column < width - 1)) {
                Py_DECREF(columns);
                Py_RETURN_NONE;
            }
            PyObject *value = value_of(PyTuple_GET_ITEM(converters, column), start, at - start, hash);
            if (!value) goto failed;
            PyList_SET_ITEM(PyTuple_GET_ITEM(columns, column), row, value);
            if (at < end) at++;
        }
    }
    return columns;
failed:
    Py_DECREF(columns);
    return NULL;
}

static PyMethodDef functions[] = {{"split_cells", split_cells, METH_VARARGS, NULL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_cells", NULL, -1, functions};

PyMODINIT_FUNC PyInit__cells(void) { return PyModule_Create(&module); }
